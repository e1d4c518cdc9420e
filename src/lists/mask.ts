import type { WordLanguage } from "../core/language.js";
import { spellingKey } from "../core/word.js";
import { formsOf, isLookalike } from "./forms.js";

const MASK = "___";
const LETTERS = /[\p{L}\p{M}]+/gu;
/** A clue may give a verb another pronoun: « se laver », « me laver ». */
const VERB_MARK = /^(?:se |s['’]|to |sich )/i;
const AFTER_PLURAL_DETERMINER = /\b(?:[ldcsmt]es|aux|deux|trois|leurs|[nv]os) $/i;
/** A shorter word without its accent is often another one: « dé » and « de », « mûr » and « mur ». */
const LONG_WORD = /^.{4,}[a-z]$/;

/** The clue to show while the word is being guessed: each of its forms is hidden, and no other word. */
export function maskClue(clue: string, word: string, language: WordLanguage = "fr"): string {
  // « acteur, actrice » is hidden one form at a time.
  const phrases = /^\S+ ?[,/] /.test(word) ? word.split(/[,/]/) : [word];
  return phrases.reduce(
    (text, phrase) => maskPhrase(text, phrase.trim().replace(VERB_MARK, ""), language),
    clue,
  );
}

function maskPhrase(clue: string, phrase: string, language: WordLanguage): string {
  const parts = spellingKey(phrase).match(LETTERS) ?? [];
  const runs = [...clue.matchAll(LETTERS)];
  let masked = "";
  let copied = 0;
  for (const [first, { index: start }] of runs.entries()) {
    const found = runs.slice(first, first + parts.length);
    const last = found[parts.length - 1];
    if (!last || start < copied) continue;
    if (!found.every((run, place) => isFormOf(parts[place] ?? "", run, language))) continue;
    const isElided = isElision(parts.at(-1) ?? "", last);
    masked += clue.slice(copied, start) + MASK + (isElided ? " " : "");
    copied = last.index + last[0].length + Number(isElided);
  }
  return masked + clue.slice(copied);
}

function isFormOf(word: string, run: RegExpExecArray, language: WordLanguage): boolean {
  const text = spellingKey(run[0]);
  if (text === word || isElision(word, run)) return true;
  // Every form starts as its word does, and nearly every other word stops here.
  if (text.normalize("NFD")[0] !== word.normalize("NFD")[0]) return false;
  if (
    isLookalike(text) &&
    !(text.endsWith("s") && AFTER_PLURAL_DETERMINER.test(run.input.slice(0, run.index)))
  )
    return false;
  const spellings = LONG_WORD.test(word) ? [word, withoutAccents(word)] : [word];
  return spellings.some((one) => one === text || (one.length > 1 && formsOf(one, language).includes(text)));
}

/** « qu' » for « que ». */
function isElision(word: string, { 0: text, index, input }: RegExpExecArray): boolean {
  return `${text.toLowerCase()}e` === word && /['’]/.test(input[index + text.length] ?? "");
}

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}
