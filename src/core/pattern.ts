import { type Accents, capitals, cellsOf, isLetter, keyOf, wordKey } from "./letters.js";

/** A pattern is a word in capitals with this in place of each letter still to find: `É_È_E`. */
export const BLANK = "_";

/** A word before any guess: spaces, hyphens, digits and punctuation show from the start. */
export function openingOf(word: string): string {
  return cellsOf(capitals(word))
    .map((cell) => (isLetter(cell) ? BLANK : cell))
    .join("");
}

export function countBlanks(pattern: string): number {
  return pattern.split(BLANK).length - 1;
}

/** A guess is one key, or the letters of a whole word. */
export function isWholeWord(guess: string): boolean {
  return guess.length > 1 && cellsOf(guess).length > 1;
}

/** The truthful answer to a guess when the secret is `word`: the pattern, with what the guess reveals. */
export function reveal(word: string, pattern: string, guess: string, accents: Accents): string {
  if (isWholeWord(guess)) {
    return wordKey(guess, accents) === wordKey(word, accents) ? capitals(word) : pattern;
  }
  const shown = cellsOf(pattern);
  return cellsOf(capitals(word))
    .map((cell, place) => (keyOf(cell, accents) === guess ? cell : shown[place]))
    .join("");
}
