import type { Platform, Values } from "./platform.js";

/** Whether the platform's server answers at this moment. */
export type Probe = () => Promise<boolean>;

const OTHER_WORD: Values = {
  completed: "incomplete",
  incomplete: "browsed",
  "fill-in": "performance",
  correct: "neutral",
  wrong: "neutral",
};

/** A value that differs from the right one and does the least harm, should the platform keep it for a moment. */
function nearly(element: string, value: string): string {
  if (element.includes(".score.")) return Math.abs(Number(value) - 0.01).toFixed(2);
  if (/(_status|\.type|\.result|\.exit)$/.test(element)) return OTHER_WORD[value] ?? value;
  // Growing could take a bookmark past its limit, and its last part is the least needed.
  return value.slice(0, -1) || `${value}-`;
}

/**
 * Gets values to a platform's server. Moodle takes a value for sent as soon as it tries, never sends it again
 * unless it changes, and answers "true" when the network is down. So a commit counts only if the server also
 * answers a probe, and after one that does not, its values are changed and changed back.
 */
export class Courier {
  readonly #platform: Platform;
  readonly #probe: Probe;
  readonly #values = new Map<string, string>();
  readonly #unsent = new Set<string>();
  /** The elements whose last commit failed. */
  readonly #lost = new Set<string>();
  #underWay = 0;

  constructor(platform: Platform, probe: Probe) {
    this.#platform = platform;
    this.#probe = probe;
  }

  /** Whether `send` is to be called again. */
  get hasFailed(): boolean {
    return [...this.#lost].some(isEssential);
  }

  get isDone(): boolean {
    return !this.hasFailed && this.#underWay === 0;
  }

  /** Hands values to the platform's page, which sends them with the next commit. */
  put(values: Values): void {
    const changed = Object.entries(values).filter(([element, value]) => this.#values.get(element) !== value);
    for (const [element, value] of changed) {
      this.#values.set(element, value);
      this.#unsent.add(element);
      this.#platform.set(element, value);
    }
  }

  /** A second try follows a failure at once, so that the platform holds no altered value for long. */
  async send(): Promise<void> {
    this.#underWay++;
    await this.#commit();
    if (this.hasFailed) await this.#commit();
    this.#underWay--;
  }

  async #commit(): Promise<void> {
    const elements = [...this.#unsent];
    const refused = this.#setUnsent((_, value) => value);
    this.#unsent.clear();
    const isTaken = this.#platform.commit() && (await this.#probe());
    for (const element of isTaken ? refused : elements) this.#unsent.add(element);
    for (const element of elements)
      if (!isTaken || refused.includes(element)) this.#lost.add(element);
      else if (!this.#unsent.has(element)) this.#lost.delete(element);
    if (isTaken) return;
    this.#setUnsent(nearly);
    this.#platform.commit();
    this.#setUnsent((_, value) => value);
  }

  /** In the order in which they were first put, since interactions must come in theirs. Gives those refused. */
  #setUnsent(shown: (element: string, value: string) => string): string[] {
    return [...this.#values].flatMap(([element, value]) =>
      !this.#unsent.has(element) || this.#platform.set(element, shown(element, value)) ? [] : element,
    );
  }
}

/** A platform need not keep interactions, and the mark is recorded all the same. */
function isEssential(element: string): boolean {
  return !element.startsWith("cmi.interactions.");
}
