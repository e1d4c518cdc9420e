import { Documents } from "./documents.js";
import type { Format } from "./format.js";
import { type Gap, Guard, type Notice, type Salvage } from "./guard.js";
import { Logs } from "./logs.js";
import type { Store } from "./store.js";

export type { Gap, Notice, Salvage };

export interface Updated<Value> {
  readonly value: Value;
  readonly isSaved: boolean;
}

/** What a reading throws rather than answer "nothing there" about something that it could not read. */
export class CannotRead extends Error {
  readonly gap: Gap;

  constructor(gap: Gap) {
    super(`stored data is ${gap}`);
    this.gap = gap;
  }
}

/** What a vault shares with its tolerant views. */
interface Contents {
  readonly guard: Guard;
  readonly documents: Documents;
  readonly logs: Logs;
}

/**
 * Typed values over a store. Damaged data is set aside and newer data is left alone. Writing never throws:
 * what cannot be saved shows in every reading, and waits for the next change or `retry`.
 * A value that nobody has changed is the same object at each reading.
 */
export class Vault {
  readonly #store: Store;
  readonly #notify: (notice: Notice) => void;
  #contents: Contents;
  #onGap = (gap: Gap): void => {
    throw new CannotRead(gap);
  };

  constructor(store: Store, notify: (notice: Notice) => void) {
    this.#store = store;
    this.#notify = notify;
    const guard = new Guard(store, notify);
    this.#contents = { guard, documents: new Documents(guard), logs: new Logs(guard) };
  }

  /** The same vault, for a game that must go on: its readings give what they can, and never throw. */
  tolerant(onGap: (gap: Gap) => void = () => undefined): Vault {
    const view = new Vault(this.#store, this.#notify);
    view.#contents = this.#contents;
    view.#onGap = onGap;
    return view;
  }

  /** Whatever `load` can read, and why there may be more. */
  async salvage<Value>(load: (vault: Vault) => Promise<Value>): Promise<Salvage<Value>> {
    const gaps: Gap[] = [];
    const value = await load(this.tolerant((gap) => gaps.push(gap)));
    return { value, gap: gaps[0] };
  }

  /** Nothing means that nothing is there. */
  async load<Value extends object>(key: string, format: Format<Value>): Promise<Value | undefined> {
    const { guard, documents } = this.#contents;
    const { value, gap } = await guard.inTurn(key, () => documents.read(key, format));
    if (gap) this.#onGap(gap);
    return value as Value | undefined;
  }

  /**
   * Changes the latest value, whoever wrote it. Giving back the same value, or none, writes nothing.
   * Until it is saved, `change` is called again on each value that another tab saves.
   */
  update<Value extends object, Next extends Value | undefined = Value>(
    key: string,
    format: Format<Value>,
    change: (latest: Value | undefined) => Next,
  ): Promise<Updated<Next>> {
    const { guard, documents } = this.#contents;
    return guard.inTurn(key, async () => {
      let value: Next | undefined;
      const isSaved = await documents.change(key, format, (latest) => {
        value = change(latest as Value | undefined);
        return value;
      });
      return { value: value as Next, isSaved };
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

  /** Adds lines to a log, and tells whether they are saved. */
  append<Value extends object>(key: string, format: Format<Value>, values: Value[]): Promise<boolean> {
    const { guard, logs } = this.#contents;
    return guard.inTurn(key, () => logs.append(key, format, values));
  }

  /** Visits the lines of a log. Those that do not match `only` are skipped before the cost of decoding. */
  async scan<Value>(
    key: string,
    format: Format<Value>,
    visit: (value: Value) => void,
    only?: RegExp,
  ): Promise<void> {
    const gap = await this.#contents.logs.scan(key, format, visit, only);
    if (gap) this.#onGap(gap);
  }

  /** With those not yet saved, and the copies of damaged data, named `KEY.damaged-…`. */
  async keys(): Promise<string[]> {
    const { value, gap } = await this.#contents.guard.keys();
    if (gap) this.#onGap(gap);
    return [...new Set([...value, ...this.unsavedKeys()])];
  }

  /** Whether it is gone from the store. */
  remove(key: string): Promise<boolean> {
    const { guard, documents, logs } = this.#contents;
    return guard.inTurn(key, async () => {
      documents.forget(key);
      logs.forget(key);
      const isRemoved = await guard.write((store) => store.remove(key));
      guard.settle(key, true);
      return isRemoved;
    });
  }

  /** Removes all that it can, and tells whether that is known to be everything. */
  async erase(): Promise<boolean> {
    const { value: keys, gap } = await this.salvage((vault) => vault.keys());
    const removed = await Promise.all(keys.map((key) => this.remove(key)));
    return !gap && removed.every(Boolean);
  }

  /** The keys with a change that the store has refused so far. */
  unsavedKeys(): string[] {
    return [...this.#contents.guard.unsaved];
  }

  /** Tries again to save what is waiting, and tells whether nothing is left. */
  async retry(): Promise<boolean> {
    const { guard, documents, logs } = this.#contents;
    const save = async (key: string): Promise<boolean> => (await documents.save(key)) && logs.save(key);
    const saved = await Promise.all(this.unsavedKeys().map((key) => guard.inTurn(key, () => save(key))));
    return saved.every(Boolean);
  }

  /** Calls back after each change made here, saved or not, until the function returned is called. */
  watch(onChange: (key: string) => void): () => void {
    const { watchers } = this.#contents.guard;
    watchers.add(onChange);
    return () => watchers.delete(onChange);
  }
}
