import { ATTEMPT_FORMAT, type Attempt, attemptKey } from "../storage/attempt.js";
import { addToHistory, findRecord } from "../storage/history.js";
import type { Vault } from "../storage/vault.js";

/** Saves one slot's attempt, and only over the copy that it last saw: no tab undoes another's move. */
export class Keeper {
  readonly #vault: Vault | undefined;
  readonly #slot: string | undefined;
  #lastSeen: Attempt | undefined;

  /** Without a slot only finished games are kept, and without a vault nothing is. */
  constructor(vault: Vault | undefined, slot: string | undefined) {
    // A game goes on where storage is blocked.
    this.#vault = vault?.tolerant();
    this.#slot = slot;
  }

  /** What a slot holds. A game that a closing tab left unrecorded there is recorded first. */
  async load(slot: string | undefined = this.#slot): Promise<Attempt | undefined> {
    const vault = this.#vault;
    if (!vault || !this.#slot || !slot) return undefined;
    const saved = await vault.load(attemptKey(slot), ATTEMPT_FORMAT);
    if (!saved?.unrecorded) return saved;
    const { unrecorded, ...recorded } = saved;
    if (!(await findRecord(vault, unrecorded.id))) await addToHistory(vault, [unrecorded]);
    await vault.replace(attemptKey(slot), ATTEMPT_FORMAT, saved, recorded);
    return vault.load(attemptKey(slot), ATTEMPT_FORMAT);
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

  /** Puts in the history the game that this attempt's last move ended, if any. */
  async record(attempt: Attempt): Promise<Attempt> {
    const { unrecorded, ...recorded } = attempt;
    if (!unrecorded) return attempt;
    if (this.#vault) await addToHistory(this.#vault, [unrecorded]);
    await this.save(recorded);
    return recorded;
  }
}
