import { mustWrite } from "../core/board.js";
import { type Entry, withArticle } from "../core/word.js";
import { maskClue } from "../lists/mask.js";
import type { Round } from "../storage/round.js";

/** Where the word is left out of a sentence: underscores, or dots that stand alone. */
const GAP = /_{2,}|(^|[ '’])(?:…+|\.{3,})(?=$|[ ,.])/g;
/** A remark in brackets after a sentence is for the reader alone. */
const GLOSS = / *\([^()]*\)\.?$/;

/** The clue with the word in its gap, if it has one. */
export function wholeClue({ word, clue }: Entry): string | undefined {
  const capitalised = word.charAt(0).toUpperCase() + word.slice(1);
  return clue?.replace(GAP, (_, before = "", at: number) => before + (at === 0 ? capitalised : word));
}

/** What the voice says. As in class, a word that has a sentence is said, then heard in it, then said again. */
export function speechOf({ entry, board, language }: Round): string {
  // The sentence would give away the article too.
  if (mustWrite(board) && board.writing?.asksArticle) return entry.word;
  const word = withArticle(entry.article, entry.word);
  const sentence = wholeClue(entry);
  if (!sentence || maskClue(sentence, entry.word, language) === sentence) return word;
  return `${word}. ${sentence.replace(GLOSS, "").replace(/[^.!?]$/, "$&.")} ${word}.`;
}
