import { type Mark, verdictOf } from "../classroom/result.js";
import type { Misspelling } from "../classroom/table.js";
import type { Language } from "../core/language.js";
import { type LessonOptions, presetOf } from "../core/lesson.js";
import { GAME_TEXT } from "./game.js";
import { TABLE_TEXT } from "./results-table.js";

/** Results in words, for a teacher. */

/** « trouvé, 2 erreurs, indice », without what was written. */
export function describeVerdict(mark: Mark, language: Language): string {
  const text = TABLE_TEXT[language];
  const { misses, asked = [], helped } = mark;
  return [
    text.outcomes[verdictOf(mark)],
    ...(misses > 0 ? [GAME_TEXT[language].misses(misses)] : []),
    ...asked.map((aid) => text.aids[aid]),
    ...(helped ? [text.nudge] : []),
  ].join(", ");
}

/** Nothing where the word was written right, or did not have to be written. */
export function describeWrongTry({ known, written }: Mark, language: Language): string | undefined {
  const text = TABLE_TEXT[language];
  if (known || written === undefined) return undefined;
  return written ? text.wrote(written) : text.wroteNothing;
}

export function describeWholeMark(mark: Mark, language: Language): string {
  return [describeVerdict(mark, language), describeWrongTry(mark, language)].filter(Boolean).join(", ");
}

/** « bato (5), batau ». */
export function describeMisspellings(misspellings: readonly Misspelling[]): string {
  return misspellings.map(({ text, count }) => (count > 1 ? `${text} (${count})` : text)).join(", ");
}

export function nameRules(options: LessonOptions | undefined, language: Language): string {
  const text = TABLE_TEXT[language];
  if (!options) return text.unknownRules;
  const preset = presetOf(options.help);
  return preset ? text.presets[preset] : text.ownRules;
}

/** Every rule that makes a lesson easier or harder, so that two texts are equal when two results compare. */
export function describeRules(options: LessonOptions | undefined, language: Language): string {
  const text = TABLE_TEXT[language];
  if (!options) return text.unknownRules;
  const { help, lives, accents } = options;
  const aids = (["picture", "clue", "spokenWord"] as const).map((aid) => {
    const offer = help[aid];
    return offer !== "never" && `${text.aids[aid]} ${text.offers[offer]}`;
  });
  const ownHelp = [help.write && text.withWriting, ...aids, help.firstLetter && text.withFirstLetter];
  return [
    nameRules(options, language),
    ...(presetOf(help) ? [] : [...ownHelp, help.nudge && text.nudge]),
    help.write && help.article && text.withArticle,
    lives === null ? text.unlimited : text.lives(lives),
    accents === "strict" && text.strict,
  ]
    .filter(Boolean)
    .join(", ");
}
