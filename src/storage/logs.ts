import { decode, encode, type Format } from "./format.js";
import { damagedKey, type Gap, type Guard, type Reading } from "./guard.js";

/** A long log is decoded in slices, between which the page can answer a tap. */
const LINES_AT_ONCE = 2000;

/** Keys that hold one value a line. They are never rewritten, since another process may be adding to them. */
export class Logs {
  readonly #guard: Guard;
  readonly #waiting = new Map<string, string>();

  constructor(guard: Guard) {
    this.#guard = guard;
  }

  /** Whether all these values, and those that waited before them, are saved. */
  async append(key: string, format: Format<object>, values: readonly object[]): Promise<boolean> {
    const lines = values.map((value) => encode(format, value)).filter((line) => decode(format, line).ok);
    // The leading line break fences off a line that a crash left unfinished.
    this.#waiting.set(key, `${this.#waiting.get(key) ?? ""}\n${lines.join("\n")}\n`);
    const isWhole = lines.length === values.length;
    if (!isWhole) this.#guard.tell("cannot-save");
    return (await this.save(key)) && isWhole;
  }

  /** Writes what is waiting under a key, if anything is. */
  async save(key: string): Promise<boolean> {
    const text = this.#waiting.get(key);
    if (!text) return true;
    const isSaved = await this.#guard.write((store) => store.append(key, text));
    if (isSaved) this.forget(key);
    else this.#guard.tell("cannot-save");
    this.#guard.settle(key, isSaved);
    return isSaved;
  }

  async scan<Value>(
    key: string,
    format: Format<Value>,
    visit: (value: Value) => void,
    only?: RegExp,
  ): Promise<Gap | undefined> {
    let { value: text, gap } = await this.#guard.inTurn(key, () => this.#read(key));
    const damaged: string[] = [];
    let decodedCount = 0;
    for (const [line] of text.matchAll(/\S[^\n]*/g)) {
      if (only && !only.test(line)) continue;
      if (++decodedCount % LINES_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
      const decoded = decode(format, line);
      if (decoded.ok) visit(decoded.value);
      else if (decoded.problem === "newer") gap = "newer";
      else damaged.push(line);
    }
    if (gap === "newer") this.#guard.tell(gap);
    if (damaged.length > 0 && !only) await this.#copyAside(key, damaged.join("\n"));
    return gap;
  }

  forget(key: string): void {
    this.#waiting.delete(key);
  }

  async #read(key: string): Promise<Reading<string>> {
    const { value = "", gap } = await this.#guard.read(key);
    return { value: value + (this.#waiting.get(key) ?? ""), gap };
  }

  async #copyAside(key: string, text: string): Promise<void> {
    const aside = damagedKey(key, text);
    if ((await this.#guard.read(aside)).value !== undefined) return;
    this.#guard.tell("damaged");
    await this.#guard.write((store) => store.update(aside, () => text));
  }
}
