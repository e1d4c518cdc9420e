import { type View, viewBoard } from "../core/board.js";
import type { Language } from "../core/language.js";
import { accentedForms, findSlips, type Riddle } from "../modes/riddle.js";
import { en } from "./en/strategy.js";
import { fr } from "./fr/strategy.js";
import { spelledInCapitals, type Translations } from "./grammar.js";

export const STRATEGY_TEXT: Translations<typeof fr> = { fr, en };

/** The verdict on a person's answers, once they have given their word. Only a word that we know beats us. */
export function describeSlips(riddle: Riddle, word: string, isKnown: boolean, language: Language): string[] {
  const text = STRATEGY_TEXT[language];
  const slips = findSlips(riddle, word);
  if (!slips.ok)
    return [
      slips.problem === 0 ? text.noWord : text.otherLength(slips.problem, viewBoard(riddle.board).total),
    ];
  return slips.value.length > 0
    ? slips.value.map(text.slip)
    : [isKnown ? text.noSlip : text.noSlipButUnknown];
}

/** Which accented letters the computer's question covers, if any. */
export function describeForms(riddle: Riddle, letter: string, language: Language): string | undefined {
  const forms = accentedForms(riddle, letter);
  if (forms.length === 0) return undefined;
  return STRATEGY_TEXT[language].alsoMeans(letter, new Intl.ListFormat(language).format(forms));
}

/** The computer's victory, in the word's real spelling, then any others with the same letters. With none, it is no victory. */
export function describeSolution(
  { pattern, misses }: View,
  spellings: readonly string[],
  language: Language,
): string[] {
  const text = STRATEGY_TEXT[language];
  const [word, ...others] = new Set(spellings.map(spelledInCapitals));
  if (!word) return [text.unknownWord(pattern)];
  const rivals = new Intl.ListFormat(language, { type: "disjunction" }).format(others);
  return [text.solved(word, misses), ...(rivals ? [text.orElse(rivals)] : [])];
}
