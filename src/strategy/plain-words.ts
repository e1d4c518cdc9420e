import { lettersOf } from "../core/letters.js";

/** Latin-1 letters, except æ and ß, which take two blanks. A word has at most 60 characters. */
const PLAIN = /^[A-Za-zÀ-ÅÇ-ÖØ-Þà-åç-öø-ÿ]{1,60}$/;

/** Every capital of a plain word has a character code below this. Ÿ has the highest. */
export const PLAIN_CODES = "Ÿ".charCodeAt(0) + 1;

/** True for nearly every French or English word: one character a blank, and nothing to clean. */
export function isPlain(text: string): boolean {
  return PLAIN.test(text);
}

/** What `lettersOf` gives, many times faster on a plain word. */
export function quickLetters(word: string): Iterable<string> {
  return isPlain(word) ? word.toUpperCase() : lettersOf(word);
}
