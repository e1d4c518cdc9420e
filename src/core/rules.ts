import { ACCENTS, type Accents } from "./letters.js";
import { PenduError } from "./result.js";

export const MAX_LIVES = 12;
export const DEFAULT_LIVES = 7;

export interface Rules {
  /** From 1 to 12, or `null` for no limit. With N lives the Nth miss loses. */
  readonly lives: number | null;
  readonly accents: Accents;
}

export function isValidLives(lives: number | null): boolean {
  return lives === null || (Number.isInteger(lives) && lives >= 1 && lives <= MAX_LIVES);
}

/** Fills in the defaults, 7 lives and folded accents, and refuses impossible rules. */
export function makeRules({ lives = DEFAULT_LIVES, accents = "fold" }: Partial<Rules> = {}): Rules {
  if (!isValidLives(lives)) {
    throw new PenduError("bad-lives", `lives must be a whole number from 1 to ${MAX_LIVES}, or null`);
  }
  if (!ACCENTS.includes(accents)) {
    throw new PenduError("bad-accents", 'accents must be "fold", "strict" or "spanish"');
  }
  return { lives, accents };
}
