import { ATTEMPT_FORMAT, type Attempt, attemptKey } from "../storage/attempt.js";
import { addToHistory } from "../storage/history.js";
import type { Vault } from "../storage/vault.js";

/** Saves one slot's attempt, and only over the copy that it last saw: no tab undoes another's move. */
export class Keeper {
  readonly #vault: Vault | undefined;
  readonly #slot: string | undefined;
  #lastSeen: Attempt | undefined;

  /** Without a slot only finished games are kept, and without a vault nothing is. */
  constructor(vault: Vault | undefined, slot: string | undefined) {
    this.#vault = vault;
    this.#slot = slot;
  }

  /** What any slot holds. */
  async load(slot: string | undefined = this.#slot): Promise<Attempt | undefined> {
    return this.#slot && slot ? this.#vault?.load(attemptKey(slot), ATTEMPT_FORMAT) : undefined;
  }

  /** Whether this is not the copy last seen. */
  isNews(saved: Attempt | undefined): boolean {
    return this.#vault !== undefined && this.#slot !== undefined && saved !== this.#lastSeen;
  }

  /** From now on, saving may replace this copy. */
  see(saved: Attempt | undefined): void {
    this.#lastSeen = saved;
  }

  /** False if another tab has saved meanwhile. */
  async save(attempt: Attempt): Promise<boolean> {
    if (!this.#vault || !this.#slot) return true;
    const isKept = await this.#vault.replace(attemptKey(this.#slot), ATTEMPT_FORMAT, this.#lastSeen, attempt);
    if (isKept) this.see(attempt);
    return isKept;
  }

  /** Puts the attempt's finished game in the history, if it is not there yet. */
  async record(attempt: Attempt): Promise<Attempt> {
    const { unrecorded, ...recorded } = attempt;
    if (!unrecorded) return attempt;
    if (this.#vault) await addToHistory(this.#vault, [unrecorded]);
    await this.save(recorded);
    return recorded;
  }
}
