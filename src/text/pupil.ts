import { type Mark, verdictOf } from "../classroom/result.js";
import type { Language } from "../core/language.js";
import { en } from "./en/pupil.js";
import { fr } from "./fr/pupil.js";
import { GAME_TEXT } from "./game.js";
import type { Translations } from "./grammar.js";

export const PUPIL_TEXT: Translations<typeof fr> = { fr, en };

/** « trouvé, 2 erreurs, indice ». */
export function describeMark(mark: Mark, language: Language): string {
  const { found, known, misses, asked = [], helped } = mark;
  const text = PUPIL_TEXT[language];
  const help = [...asked.map((aid) => text.aids[aid]), ...(helped ? [text.nudge] : [])];
  // A word given up at once has no miss to tell.
  const count = known || (!found && misses === 0) ? [] : [GAME_TEXT[language].misses(misses)];
  return [text[verdictOf(mark)], ...count, ...help].join(", ");
}
