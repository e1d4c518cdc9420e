import { hash } from "../core/random.js";
import type { FormatProblem } from "./format.js";
import { kindOf } from "./keys.js";
import type { Store } from "./store.js";

/** Why something that may well be stored cannot be given. */
export type Gap = "unreadable" | "newer";

export type Notice = FormatProblem | "cannot-save";

/** What was found, and why there may be more. */
export interface Salvage<Value> {
  readonly value: Value;
  readonly gap?: Gap;
}

/** Stands between a store and its users: it turns failures into answers, and knows which keys are behind. */
export class Guard {
  /** The keys whose last write failed. */
  readonly unsaved: Set<string> = new Set();
  readonly watchers: Set<(key: string) => void> = new Set();
  readonly #store: Store;
  readonly #notify: (notice: Notice) => void;
  readonly #told = new Set<Notice>();
  readonly #lastUse = new Map<string, Promise<unknown>>();

  constructor(store: Store, notify: (notice: Notice) => void) {
    this.#store = store;
    this.#notify = notify;
  }

  /** Each use of a key waits for the one before, so that a reading sees every change asked for earlier. */
  inTurn<Value>(key: string, use: () => Promise<Value>): Promise<Value> {
    if (!kindOf(key)) throw new Error(`${key} is of no kind that storage/keys.ts lists`);
    const result = (this.#lastUse.get(key) ?? Promise.resolve()).then(use, use);
    this.#lastUse.set(key, result);
    return result;
  }

  async read(key: string): Promise<Salvage<string | undefined>> {
    try {
      return { value: await this.#store.read(key) };
    } catch {
      return { value: undefined, gap: "unreadable" };
    }
  }

  async keys(): Promise<Salvage<string[]>> {
    let gap: Gap | undefined;
    const onGap = (): string[] => {
      gap = "unreadable";
      return [];
    };
    const keys = await this.#store.keys(onGap).catch(onGap);
    return { value: keys.filter(kindOf), gap };
  }

  /** Whether the store took it. */
  async write(action: (store: Store) => Promise<void>): Promise<boolean> {
    try {
      await action(this.#store);
      return true;
    } catch {
      return false;
    }
  }

  /** Records how a change to a key ended, and tells those who watch. */
  settle(key: string, isSaved: boolean): void {
    if (isSaved) this.unsaved.delete(key);
    else this.unsaved.add(key);
    for (const watcher of this.watchers) watcher(key);
  }

  /** Each kind of trouble is told once. */
  tell(notice: Notice): void {
    if (this.#told.has(notice)) return;
    this.#told.add(notice);
    this.#notify(notice);
  }
}

/** Where damaged text is set aside. The same text always goes to the same place. */
export function damagedKey(key: string, text: string): string {
  return `${key}.damaged-${hash(text).toString(36)}`;
}
