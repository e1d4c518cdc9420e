import type { WordLanguage } from "../core/language.js";
import { fail, ok, type Result } from "../core/result.js";
import {
  type Entry,
  isPicture,
  isPlainWord,
  MAX_WORD_LENGTH,
  parseWord,
  printable,
  spellingKey,
  type WordProblem,
} from "../core/word.js";
import { leadingArticle } from "./articles.js";
import { withoutAccents } from "./mask.js";

export const MAX_CLUE_LENGTH = 300;

/** No word with its notes, and no clue, needs more of a cell. Stopping here bounds the work on each row. */
const MAX_CELL_LENGTH = 1000;
const MAX_NOTES = 30;

const FIXED_PHRASE =
  /^(?:l['’] ?(?:une?|on)|un peu|il y a|il était une fois|a (?:priori|posteriori|fortiori|cappella|lot))$/i;
const NOTE = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
const QUOTED = /^["«“]([^"«»“”]*)["»”]$/;
const LOOSE_PUNCTUATION = /^[\s,;]+|(^|[^\s,;:])[\s,;:]+$/g;
const NEXT_FORMS = /[,;/].*\p{L}.*/u;
const PIECE = /[^\s_]+/g;

/**
 * One row: the word without its article and notes, and its whole clue, to be masked when it is shown.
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

/** What the brackets of a word hold. It is neither guessed nor shown. */
export function notesOf(wordText: string): string[] {
  return wordText.match(NOTE) ?? [];
}

function isOverlong(text: string): boolean {
  return (
    text.length > MAX_WORD_LENGTH && (text.length > MAX_CELL_LENGTH || text.split(/[([{]/).length > MAX_NOTES)
  );
}

function splitWord(wordText: string, language: WordLanguage): [article: string, rest: string] {
  const text = dropNotes(wordText);
  const article = leadingArticle(text, language);
  const rest = text.slice(article.length);
  return /\p{L}/u.test(rest) && !FIXED_PHRASE.test(text) ? [article.trim(), rest.trim()] : ["", text];
}

function dropNotes(text: string): string {
  const cleaned = text
    .replace(PIECE, (piece) => (isPicture(piece) ? "" : piece))
    .replace(/\p{Cf}/gu, "")
    .replace(NOTE, "")
    .replace(/[\s_]+/g, " ")
    .replaceAll(" ,", ",")
    .replace(LOOSE_PUNCTUATION, "$1")
    .replace(QUOTED, "$1")
    .normalize("NFC");
  // One pass can uncover work for the next, as with nested brackets.
  return cleaned === text ? text : dropNotes(cleaned);
}

function cleanClue(text: string, word: string): string {
  const clue = shorten(printable(text.slice(0, MAX_CELL_LENGTH)));
  // A clue that is only the word says nothing.
  const keyOf = (spelled: string): string => withoutAccents(spellingKey(spelled)).replace(/\.$/, "");
  return clue.length < word.length + 3 && keyOf(clue) === keyOf(word) ? "" : clue;
}

function shorten(clue: string): string {
  if (clue.length <= MAX_CLUE_LENGTH) return clue;
  const lastSpace = clue.lastIndexOf(" ", MAX_CLUE_LENGTH - 1);
  return `${printable(clue.slice(0, lastSpace > 0 ? lastSpace : MAX_CLUE_LENGTH - 1))}…`;
}
