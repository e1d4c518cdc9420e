import type { WordLanguage } from "../core/language.js";
import { capitals } from "../core/letters.js";
import { fail, ok, type Result } from "../core/result.js";
import {
  type Entry,
  isPicture,
  isPlainWord,
  MAX_WORD_LENGTH,
  parseWord,
  printable,
  type WordProblem,
} from "../core/word.js";
import { leadingArticle } from "./articles.js";

export const MAX_CLUE_LENGTH = 300;

/** No word with its notes, and no clue, needs more of a cell. Stopping here bounds the work on each row. */
const MAX_CELL_LENGTH = 1000;
const MAX_NOTES = 30;
const MASK = "___";

const FIXED_PHRASE = /^(?:l['’] ?(?:une?|on)|un peu|a (?:priori|posteriori|fortiori|cappella|lot))$/i;
const NOTE = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
const QUOTED = /^["«“]([^"«»“”]*)["»”]$/;
const LOOSE_PUNCTUATION = /^[\s,;]+|(^|[^\s,;:])[\s,;:]+$/g;
const NEXT_FORMS = /[,;/].*\p{L}.*/u;
const PIECE = /[^\s_]+/g;
const LETTER_RUN = /[\p{L}\p{M}]+/gu;

/**
 * One row: the word without its article and notes, and a clue that does not give it away.
 * An emoji beside the word, or in place of the clue, is the picture. Idempotent.
 */
export function parseEntry(
  wordText: string,
  clueText = "",
  language: WordLanguage = "fr",
): Result<Entry, WordProblem> {
  if (isOverlong(wordText)) return fail("too-long");
  if (!clueText && isPlainWord(wordText)) return ok({ word: wordText });
  const picture = [printable(clueText.slice(0, MAX_CELL_LENGTH)), ...(wordText.match(PIECE) ?? [])].find(
    isPicture,
  );
  const [article, rest] = splitWord(wordText, language);
  const parsed = parseWord(rest);
  if (!parsed.ok) return parsed;
  const word = parsed.value;
  const clue = clueText && cleanClue(clueText, word);
  return ok({
    word,
    ...(article && { article }),
    ...(clue && clue !== picture && { clue }),
    ...(picture && { picture }),
  });
}

/** « l'acteur » for « l'acteur, l'actrice »; nothing for a text that holds one form. */
export function firstFormOf(wordText: string): string | undefined {
  if (!/[,;/]/.test(wordText) || isOverlong(wordText)) return undefined;
  const [article, rest] = splitWord(wordText, "fr");
  const first = rest.replace(NEXT_FORMS, "");
  return first !== rest && /\p{L}/u.test(first) ? `${article} ${first}`.trim() : undefined;
}

/** Hides the word and its plural wherever the clue has them, in any case and with any accents. */
export function maskWord(clue: string, word: string): string {
  const parts = fold(word).match(LETTER_RUN) ?? [];
  const folded = fold(clue);
  if (parts.length === 0 || !parts.every((part) => folded.includes(part))) return clue;

  const runs = [...clue.matchAll(LETTER_RUN)].map(({ 0: text, index }) => ({
    key: fold(text),
    start: index,
    end: index + text.length,
  }));
  let masked = "";
  let copied = 0;
  runs.forEach(({ start }, first) => {
    const last = runs[first + parts.length - 1];
    if (!last || start < copied) return;
    if (!parts.every((part, offset) => isFormOf(part, runs[first + offset]?.key))) return;
    masked += clue.slice(copied, start) + MASK;
    copied = last.end;
  });
  return masked + clue.slice(copied);
}

function isFormOf(word: string, text: string | undefined): boolean {
  // « les » and « dès » are not the plurals of « le » and « dé ».
  return text === word || (word.length > 2 && (text === `${word}S` || text === `${word}X`));
}

/** In capitals and without accents. */
export function fold(text: string): string {
  return capitals(text).normalize("NFD").replace(/\p{M}/gu, "");
}

function isOverlong(text: string): boolean {
  return (
    text.length > MAX_WORD_LENGTH && (text.length > MAX_CELL_LENGTH || text.split(/[([{]/).length > MAX_NOTES)
  );
}

function splitWord(wordText: string, language: WordLanguage): [article: string, rest: string] {
  const text = untilStable(wordText, dropNotes);
  const article = leadingArticle(text, language);
  const rest = text.slice(article.length);
  return /\p{L}/u.test(rest) && !FIXED_PHRASE.test(text) ? [article.trim(), rest.trim()] : ["", text];
}

function dropNotes(text: string): string {
  return text
    .replace(PIECE, (piece) => (isPicture(piece) ? "" : piece))
    .replace(/\p{Cf}/gu, "")
    .replace(NOTE, "")
    .replace(/[\s_]+/g, " ")
    .replaceAll(" ,", ",")
    .replace(LOOSE_PUNCTUATION, "$1")
    .replace(QUOTED, "$1")
    .normalize("NFC");
}

function cleanClue(text: string, word: string): string {
  const whole = printable(text.slice(0, MAX_CELL_LENGTH));
  const clue = untilStable(whole, (draft) => shorten(maskWord(draft, word)));
  // A clue that was only the word says nothing once masked.
  return clue === whole || /[\p{L}\p{N}]/u.test(clue) ? clue : "";
}

function shorten(clue: string): string {
  if (clue.length <= MAX_CLUE_LENGTH) return clue;
  const lastSpace = clue.lastIndexOf(" ", MAX_CLUE_LENGTH - 1);
  return `${printable(clue.slice(0, lastSpace > 0 ? lastSpace : MAX_CLUE_LENGTH - 1))}…`;
}

/** One pass can uncover work for the next, as with nested brackets. */
function untilStable(text: string, clean: (text: string) => string): string {
  const cleaned = clean(text);
  return cleaned === text ? text : untilStable(cleaned, clean);
}
