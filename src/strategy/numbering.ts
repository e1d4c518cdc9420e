/** Gives values the numbers 0, 1, 2… as they come, so that a typed array can stand for them. */
export class Numbering<Value> {
  /** Each value, at the place of its number. */
  readonly values: Value[] = [];
  private readonly numbers = new Map<Value, number>();

  /** The value's number, which is a new one if it has none yet. */
  add(value: Value): number {
    const known = this.numbers.get(value);
    if (known !== undefined) return known;
    this.numbers.set(value, this.values.length);
    return this.values.push(value) - 1;
  }

  find(value: Value): number | undefined {
    return this.numbers.get(value);
  }
}

/**
 * Turns a number into 32 bits that look random. Adding these up for the members of a set gives a hash
 * that ignores their order. The factors are large odd numbers, which spread each bit over the higher ones.
 */
export function scramble(value: number): number {
  const once = Math.imul(value + 1, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}
