import { articlesOf } from "./articles.js";
import { addTurn, type Board } from "./board.js";
import type { WordLanguage } from "./language.js";
import { capitals, keyboard, wordKey } from "./letters.js";
import { type Entry, MAX_WORD_LENGTH, printable, withArticle } from "./word.js";

/** The rule that opens a game with one try at writing the word. */

/** Room for the longest word and its article. */
export const MAX_WRITTEN_LENGTH = MAX_WORD_LENGTH + 20;

/** What counts in a spelling: letters, accents, digits, hyphens, apostrophes and spaces, but not their style. */
export function asWritten(text: string): string {
  return printable(text)
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[‐‑–]/g, "-")
    .replace(/[^\p{L}\p{M}\d' -]/gu, "")
    .replace(/ +/g, " ")
    .trim();
}

/** Every try that is right. Where the article is asked for, a teacher's own is the only one. */
function rightSpellings(entry: Entry, asksArticle: boolean): string[] {
  const articles = asksArticle && entry.article ? [entry.article] : articlesOf(entry);
  const spellings = articles.map((article) => withArticle(article, entry.word));
  return asksArticle && spellings.length > 0 ? spellings : [entry.word, ...spellings];
}

/** Takes the one try. An empty text is « Je ne sais pas », which is as wrong as any other. */
export function write(board: Board, entry: Entry, typed: string): Board {
  const written = [...printable(typed)].slice(0, MAX_WRITTEN_LENGTH).join("");
  const known = rightSpellings(entry, board.writing?.asksArticle ?? false).some(
    // In capitals, ß is spelled SS.
    (right) => asWritten(right) === asWritten(written) || right.toUpperCase() === written,
  );
  const tried = { ...board, writing: { ...board.writing, written, known } };
  if (!known) return tried;
  return addTurn(tried, { guess: wordKey(entry.word, board.rules.accents), pattern: capitals(entry.word) });
}

/** The right spelling to set against a try: with an article if one was asked for, or if the try has one. */
export function spellingToLearn({ writing }: Board, entry: Entry): string {
  const wordsOf = (text: string): string[] => asWritten(text).split(/[ ']/);
  const tried = wordsOf(writing?.written ?? "");
  const spellings = rightSpellings(entry, writing?.asksArticle ?? false);
  const alike = spellings.filter((spelling) => wordsOf(spelling).length === tried.length);
  return (
    alike.find((spelling) => wordsOf(spelling)[0] === tried[0]) ?? alike[0] ?? spellings[0] ?? entry.word
  );
}

/** The keys to write these words with: the language's letters and accents, then a hyphen, an apostrophe, a space. */
export function writingKeys(language: WordLanguage, words: readonly string[] = []): string[] {
  const text = words.join("");
  return [
    ...keyboard(words, "strict", language),
    ...(language === "de" || text.includes("ß") ? "ß" : ""),
    ...(/\d/.test(text) ? "0123456789" : ""),
    ..."-' ",
  ];
}
