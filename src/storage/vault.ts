import * as v from "valibot";
import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";

/** Named texts, kept in files or in a browser. Any of these may throw. */
export interface Store {
  read(key: string): Promise<string | undefined>;
  /** All or nothing. */
  write(key: string, text: string): Promise<void>;
  /** Safe against other writers at the same moment. */
  append(key: string, text: string): Promise<void>;
  rename(key: string, newKey: string): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

/** A stored format. Its version goes up whenever an older release would misread it. */
export interface Format<Value> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
}

export type Notice = "cannot-save" | "damaged" | "newer";

/** The store may be a folder that holds other things, so erasing touches these names alone. */
const OWN_KEY = /^(history\.jsonl|(settings|(game|list|attempt)-[\w-]+)\.json)(\.damaged-\w+)?$/;

export function encode<Value extends object>(format: Format<Value>, value: Value): string {
  return JSON.stringify({ version: format.version, ...value });
}

export function decode<Value>(format: Format<Value>, text: string): Result<Value, "damaged" | "newer"> {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    return fail("damaged");
  }
  if (typeof data?.version === "number" && data.version > format.version) return fail("newer");
  const parsed = v.safeParse(format.schema, data, { abortEarly: true });
  return parsed.success && data?.version === format.version ? ok(parsed.output) : fail("damaged");
}

/**
 * Guards a store. Damaged data is set aside, newer data is left alone, and what cannot be saved is kept
 * in memory, so the game always goes on. Each kind of trouble is told once.
 */
export class Vault {
  readonly #store: Store;
  readonly #notify: (notice: Notice) => void;
  readonly #told = new Set<Notice>();
  readonly #unsaved = new Map<string, string>();
  /** What was last read or written under each key, which spares checking a long list again and again. */
  readonly #known = new Map<string, { text: string; value: unknown }>();

  constructor(store: Store, notify: (notice: Notice) => void) {
    this.#store = store;
    this.#notify = notify;
  }

  async load<Value>(key: string, format: Format<Value>): Promise<Value | undefined> {
    const unsaved = this.#unsaved.get(key);
    const stored = unsaved === undefined ? await this.#attempt(() => this.#store.read(key)) : ok(unsaved);
    const found = stored.ok ? await this.#inspect(key, format, stored.value) : stored;
    return found.ok ? found.value : undefined;
  }

  /** Whether the value reached the store. */
  async save<Value extends object>(key: string, format: Format<Value>, value: Value): Promise<boolean> {
    const text = encode(format, value);
    this.#unsaved.set(key, text);
    const stored = await this.#attempt(() => this.#store.read(key));
    const isWritable = stored.ok && (await this.#inspect(key, format, stored.value)).ok;
    const isSaved = isWritable && (await this.#attempt(() => this.#store.write(key, text))).ok;
    if (isSaved) this.#known.set(key, { text, value });
    if (isSaved && this.#unsaved.get(key) === text) this.#unsaved.delete(key);
    return isSaved;
  }

  /** Adds lines to a log. The leading line break fences off a line that a crash left unfinished. */
  async append<Value extends object>(key: string, format: Format<Value>, values: Value[]): Promise<boolean> {
    const text = `\n${values.map((value) => encode(format, value)).join("\n")}\n`;
    const { ok: isSaved } = await this.#attempt(() => this.#store.append(key, text));
    if (!isSaved) this.#unsaved.set(key, (this.#unsaved.get(key) ?? "") + text);
    return isSaved;
  }

  /** The readable lines of a log. It is never rewritten, since another process may be adding to it. */
  async loadLog<Value>(key: string, format: Format<Value>): Promise<Value[]> {
    const stored = await this.#attempt(() => this.#store.read(key));
    const text = ((stored.ok && stored.value) || "") + (this.#unsaved.get(key) ?? "");
    const values: Value[] = [];
    const damaged: string[] = [];
    for (const line of text.split("\n")) {
      if (line.trim() === "") continue;
      const decoded = decode(format, line);
      if (decoded.ok) values.push(decoded.value);
      else if (decoded.problem === "newer") this.#tell("newer");
      else damaged.push(line);
    }
    if (damaged.length > 0) await this.#copyAside(key, damaged.join("\n"));
    return values;
  }

  async keys(): Promise<string[]> {
    const stored = await this.#attempt(() => this.#store.keys());
    const keys = new Set([...(stored.ok ? stored.value : []), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => OWN_KEY.test(key));
  }

  async remove(key: string): Promise<boolean> {
    this.#unsaved.delete(key);
    this.#known.delete(key);
    return (await this.#attempt(() => this.#store.remove(key))).ok;
  }

  async erase(): Promise<boolean> {
    const removed = await Promise.all((await this.keys()).map((key) => this.remove(key)));
    return removed.every(Boolean);
  }

  /** What a key holds. It fails when writing there could destroy something. */
  async #inspect<Value>(
    key: string,
    format: Format<Value>,
    text?: string,
  ): Promise<Result<Value | undefined, Notice>> {
    if (text === undefined) return ok(undefined);
    const known = this.#known.get(key);
    if (known?.text === text) return ok(known.value as Value);
    const decoded = decode(format, text);
    if (decoded.ok) {
      this.#known.set(key, { text, value: decoded.value });
      return decoded;
    }
    this.#tell(decoded.problem);
    if (decoded.problem === "newer") return decoded;
    const aside = damagedKey(key, text);
    const moved = await this.#attempt(() => this.#store.rename(key, aside));
    return moved.ok ? ok(undefined) : moved;
  }

  async #copyAside(key: string, text: string): Promise<void> {
    const aside = damagedKey(key, text);
    if ((await this.keys()).includes(aside)) return;
    this.#tell("damaged");
    await this.#attempt(() => this.#store.write(aside, text));
  }

  async #attempt<Value>(action: () => Promise<Value>): Promise<Result<Value, Notice>> {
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
