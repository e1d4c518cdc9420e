import { decode, encode, type Format } from "./format.js";
import { damagedKey, type Gap, type Guard, type Salvage } from "./guard.js";

/** A long log is decoded in slices, between which the page can answer a tap. */
const LINES_AT_ONCE = 2000;

/** A few games, but not an import, which would leave no room for anything else. */
const MAX_SPARE_LENGTH = 10_000;

/** Takes the lines that a log refuses. A browser keeps it in its other storage, which fails on its own. */
function spareKey(key: string): string {
  return `spare-${key}`;
}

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
    const appendTo = (log: string): Promise<boolean> => this.#guard.write((store) => store.append(log, text));
    const isSaved =
      (await appendTo(key)) || (text.length <= MAX_SPARE_LENGTH && (await appendTo(spareKey(key))));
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

  async #read(key: string): Promise<Salvage<string>> {
    const [log, spare] = await Promise.all([this.#guard.read(key), this.#guard.read(spareKey(key))]);
    const value = (log.value ?? "") + (spare.value ?? "") + (this.#waiting.get(key) ?? "");
    return { value, gap: log.gap ?? spare.gap };
  }

  async #copyAside(key: string, text: string): Promise<void> {
    const aside = damagedKey(key, text);
    if ((await this.#guard.read(aside)).value !== undefined) return;
    this.#guard.tell("damaged");
    await this.#guard.write((store) => store.update(aside, () => text));
  }
}
