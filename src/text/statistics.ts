import { MAX_LIVES } from "../core/rules.js";
import { en } from "./en/statistics.js";
import { fr } from "./fr/statistics.js";
import type { Translations } from "./grammar.js";

export const STATISTICS_TEXT: Translations<typeof fr> = { fr, en };

/** The last bar of the chart also holds the games with more misses. */
export function missesLabel(misses: number): string {
  return misses < MAX_LIVES ? String(misses) : `${misses}+`;
}
