import { LIVES, type SeenGame, type SeenTurn } from "./reading.js";

/** The rules of the console game, by the names of their checks. */
export const RULES = [
  "lettres",
  "gratuité",
  "erreur",
  "dessin",
  "défaite",
  "victoire",
  "mot",
  "bilan",
] as const;
export type Rule = (typeof RULES)[number];

/** A rule seen to hold in a game or, when there is a fault, seen broken after so many guesses. */
export interface Finding {
  readonly rule: Rule;
  readonly game: SeenGame;
  readonly fault?: { readonly guesses: number; readonly message: string };
  /** A right letter stayed hidden, so that right letters cannot be told from wrong ones. */
  readonly hidesHits?: boolean;
}

export function broken(rule: Rule, game: SeenGame, turn: SeenTurn, message: string): Finding {
  return { rule, game, fault: { guesses: game.turns.indexOf(turn) + 1, message } };
}

/** The turns whose cost the statement settles. */
export function settledTurns({ turns }: SeenGame): readonly SeenTurn[] {
  const end = turns.findIndex(
    ({ outcome }, at) => outcome === "loose" || outcome === "changed" || turns[at - 1]?.misses === LIVES,
  );
  return end < 0 ? turns : turns.slice(0, end);
}

export function quoted(pattern: string): string {
  return `« ${pattern.toUpperCase()} »`;
}
