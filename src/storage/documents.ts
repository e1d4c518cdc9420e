import { ok } from "../core/result.js";
import { decode, encodeChecked, type Format, type FormatProblem } from "./format.js";
import { damagedKey, type Guard, type Salvage } from "./guard.js";

type Change = (latest: object | undefined) => object | undefined;

/** What a key is worth for as long as the store holds this text. */
interface Copy {
  readonly text?: string;
  readonly stored?: object;
  /** What is stored, with the changes that are still waiting. */
  readonly value?: object;
  /** Why the text must not be overwritten. */
  readonly problem?: FormatProblem;
}

interface Waiting {
  readonly format: Format<object>;
  readonly changes: readonly Change[];
}

/**
 * Keys that hold one value each. A change that cannot be saved waits as a function, not as its result,
 * so that it can be made again on top of whatever another tab has saved meanwhile.
 */
export class Documents {
  readonly #guard: Guard;
  readonly #copies = new Map<string, Copy>();
  readonly #waiting = new Map<string, Waiting>();

  constructor(guard: Guard) {
    this.#guard = guard;
  }

  async read(key: string, format: Format<object>): Promise<Salvage<object | undefined>> {
    const { value: text, gap } = await this.#guard.read(key);
    if (gap) return { value: this.#copies.get(key)?.value, gap };
    const { value, problem } = this.#copyOf(key, format, text);
    if (problem === "damaged") {
      const isMoved = await this.#guard.write((store) => store.rename(key, damagedKey(key, text ?? "")));
      if (isMoved) this.#copies.set(key, { value });
    }
    return { value, gap: problem === "newer" ? problem : undefined };
  }

  /** Whether the change, and those that waited before it, are saved. */
  async change(key: string, format: Format<object>, change: Change): Promise<boolean> {
    const { value: latest, gap } = await this.read(key, format);
    const value = change(latest) ?? latest;
    // Where the store could not be read, a change that does nothing here may do something to what it holds.
    if (value !== latest || gap === "unreadable") {
      this.#copies.set(key, { ...this.#copies.get(key), value });
      this.#waiting.set(key, { format, changes: [...(this.#waiting.get(key)?.changes ?? []), change] });
    }
    return this.save(key);
  }

  /** Writes what is waiting under a key, if anything is. */
  async save(key: string): Promise<boolean> {
    const format = this.#waiting.get(key)?.format;
    if (!format) return true;
    let saved: Copy = {};
    const isSaved = await this.#guard.write((store) =>
      store.update(key, (before) => {
        const { stored, value, problem } = this.#copyOf(key, format, before);
        if (problem) throw new Error(`${key} must not be overwritten`);
        const text = value && value !== stored ? encodeChecked(format, value) : undefined;
        saved = { text: text ?? before, stored: value, value };
        return text;
      }),
    );
    if (isSaved) {
      this.#copies.set(key, saved);
      this.#waiting.delete(key);
    } else if (this.#copies.get(key)?.problem !== "newer") this.#guard.tell("cannot-save");
    this.#guard.settle(key, isSaved);
    return isSaved;
  }

  forget(key: string): void {
    this.#copies.delete(key);
    this.#waiting.delete(key);
  }

  #copyOf(key: string, format: Format<object>, text: string | undefined): Copy {
    const known = this.#copies.get(key);
    if (known && known.text === text) return known;
    const decoded = text === undefined ? ok(undefined) : decode(format, text);
    if (!decoded.ok) this.#guard.tell(decoded.problem);
    const stored = decoded.ok ? decoded.value : undefined;
    let value = stored;
    for (const change of this.#waiting.get(key)?.changes ?? []) value = change(value) ?? value;
    const copy = { text, stored, value, problem: decoded.ok ? undefined : decoded.problem };
    this.#copies.set(key, copy);
    return copy;
  }
}
