/** Lower-case letters and digits. `crypto.randomUUID` does not exist on a page served over plain HTTP. */
export function randomId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2);
}
