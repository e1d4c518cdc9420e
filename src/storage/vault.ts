import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";
import { decode, encode, type Format, type FormatProblem } from "./format.js";
import type { Store } from "./store.js";

export type Notice = FormatProblem | "cannot-save";

/** The store may be a folder that holds other things, so erasing touches these names alone. */
const OWN_KEY =
  /^(history\.jsonl|(settings|preferences|(game|list|results|source|drafts|attempt)-[\w-]+)\.json)(\.damaged-\w+)?$/;

/** What a key's value is for as long as the store holds this text. */
interface Copy {
  readonly text?: string;
  readonly value?: unknown;
  /** Why the text must not be overwritten. */
  readonly problem?: FormatProblem;
  readonly isUnsaved?: boolean;
}

export interface Updated<Value> {
  readonly value: Value;
  readonly isSaved: boolean;
}

/**
 * Guards a store. Damaged data is set aside, newer data is left alone, and what cannot be saved is kept
 * in memory, so the game always goes on. Each kind of trouble is told once. A value that nobody has
 * changed is the same object at each reading.
 */
export class Vault {
  readonly #store: Store;
  readonly #notify: (notice: Notice) => void;
  readonly #told = new Set<Notice>();
  readonly #copies = new Map<string, Copy>();
  readonly #unsavedLines = new Map<string, string>();
  readonly #lastUse = new Map<string, Promise<unknown>>();

  constructor(store: Store, notify: (notice: Notice) => void) {
    this.#store = store;
    this.#notify = notify;
  }

  load<Value>(key: string, format: Format<Value>): Promise<Value | undefined> {
    return this.#inTurn(key, () => this.#read(key, format));
  }

  /** Changes the latest value, whoever wrote it. Giving back the same value, or none, writes nothing. */
  update<Value extends object, Next extends Value | undefined = Value>(
    key: string,
    format: Format<Value>,
    change: (latest: Value | undefined) => Next,
  ): Promise<Updated<Next>> {
    return this.#inTurn(key, async () => {
      const known = await this.#read(key, format);
      let made: { readonly value: Next; readonly text?: string } | undefined;
      const { ok: isWritten } = await this.#guard(() =>
        this.#store.update(key, (stored) => {
          const copy = this.#copyOf(key, format, stored);
          const value = change(copy.value as Value | undefined);
          const isDue = value && !copy.problem && (value !== copy.value || copy.isUnsaved);
          made = { value, text: isDue ? encode(format, value) : undefined };
          return made.text;
        }),
      );
      const { value, text } = made ?? { value: change(known) };
      const copy = this.#copies.get(key);
      if (isWritten && text) this.#copies.set(key, { text, value });
      else if (value && value !== copy?.value) this.#copies.set(key, { ...copy, value, isUnsaved: true });
      return { value, isSaved: !this.#copies.get(key)?.isUnsaved };
    });
  }

  /** Puts `next` in the place of `expected`, and says no if another tab has put something else there. */
  async replace<Value extends object>(
    key: string,
    format: Format<Value>,
    expected: Value | undefined,
    next: Value,
  ): Promise<boolean> {
    const { value } = await this.update(key, format, (latest) => (latest === expected ? next : latest));
    return value === next;
  }

  /** Adds lines to a log. The leading line break fences off a line that a crash left unfinished. */
  async append<Value extends object>(key: string, format: Format<Value>, values: Value[]): Promise<boolean> {
    const text = `\n${values.map((value) => encode(format, value)).join("\n")}\n`;
    const { ok: isSaved } = await this.#guard(() => this.#store.append(key, text));
    if (!isSaved) this.#unsavedLines.set(key, (this.#unsavedLines.get(key) ?? "") + text);
    return isSaved;
  }

  /** Visits the readable lines of a log. It is never rewritten, since another process may be adding to it. */
  async scan<Value>(key: string, format: Format<Value>, visit: (value: Value) => void): Promise<void> {
    const stored = await this.#guard(() => this.#store.read(key));
    const text = ((stored.ok && stored.value) || "") + (this.#unsavedLines.get(key) ?? "");
    const damaged: string[] = [];
    for (const [line] of text.matchAll(/\S[^\n]*/g)) {
      const decoded = decode(format, line);
      if (decoded.ok) visit(decoded.value);
      else if (decoded.problem === "newer") this.#tell("newer");
      else damaged.push(line);
    }
    if (damaged.length > 0) await this.#copyAside(key, damaged.join("\n"));
  }

  async keys(): Promise<string[]> {
    const stored = await this.#guard(() => this.#store.keys());
    const unsaved = [...this.#copies].flatMap(([key, { isUnsaved }]) => (isUnsaved ? key : []));
    const keys = new Set([...(stored.ok ? stored.value : []), ...unsaved, ...this.#unsavedLines.keys()]);
    return [...keys].filter((key) => OWN_KEY.test(key));
  }

  remove(key: string): Promise<boolean> {
    return this.#inTurn(key, async () => {
      this.#copies.delete(key);
      this.#unsavedLines.delete(key);
      return (await this.#guard(() => this.#store.remove(key))).ok;
    });
  }

  async erase(): Promise<boolean> {
    const removed = await Promise.all((await this.keys()).map((key) => this.remove(key)));
    return removed.every(Boolean);
  }

  /** Each use of a key waits for the one before, so that a reading sees every change asked for earlier. */
  #inTurn<Value>(key: string, use: () => Promise<Value>): Promise<Value> {
    const result = (this.#lastUse.get(key) ?? Promise.resolve()).then(use, use);
    this.#lastUse.set(key, result);
    return result;
  }

  async #read<Value>(key: string, format: Format<Value>): Promise<Value | undefined> {
    const stored = await this.#guard(() => this.#store.read(key));
    const copy = stored.ok ? this.#copyOf(key, format, stored.value) : this.#copies.get(key);
    if (copy?.problem === "damaged") {
      const moved = await this.#guard(() => this.#store.rename(key, damagedKey(key, copy.text ?? "")));
      if (moved.ok) this.#copies.set(key, { value: copy.value, isUnsaved: copy.isUnsaved });
    }
    return copy?.value as Value | undefined;
  }

  #copyOf<Value>(key: string, format: Format<Value>, text: string | undefined): Copy {
    const known = this.#copies.get(key);
    if (known && known.text === text) return known;
    const decoded = text === undefined ? ok(undefined) : decode(format, text);
    if (!decoded.ok) this.#tell(decoded.problem);
    const copy = decoded.ok ? { text, value: decoded.value } : { text, problem: decoded.problem };
    this.#copies.set(key, copy);
    return copy;
  }

  async #copyAside(key: string, text: string): Promise<void> {
    const aside = damagedKey(key, text);
    if ((await this.keys()).includes(aside)) return;
    this.#tell("damaged");
    await this.#guard(() => this.#store.update(aside, () => text));
  }

  async #guard<Value>(action: () => Promise<Value>): Promise<Result<Value, Notice>> {
    try {
      return ok(await action());
    } catch {
      this.#tell("cannot-save");
      return fail("cannot-save");
    }
  }

  #tell(notice: Notice): void {
    if (this.#told.has(notice)) return;
    this.#told.add(notice);
    this.#notify(notice);
  }
}

function damagedKey(key: string, text: string): string {
  return `${key}.damaged-${hash(text).toString(36)}`;
}
