/** Named texts, kept in files or in a browser. Any of these may throw. */
export interface Store {
  read(key: string): Promise<string | undefined>;
  /** Reads and writes as one step, all or nothing. When `change` gives nothing, the text is left as it is. */
  update(key: string, change: (text: string | undefined) => string | undefined): Promise<void>;
  /** Safe against other writers at the same moment. */
  append(key: string, text: string): Promise<void>;
  rename(key: string, newKey: string): Promise<void>;
  remove(key: string): Promise<void>;
  /** A store made of several parts lists those that it can read, and calls `onGap` if there is another. */
  keys(onGap: () => void): Promise<string[]>;
}
