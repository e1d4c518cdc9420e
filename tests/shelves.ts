import { openingOf } from "../src/core/pattern.js";
import { createLexicon, type LexiconOptions, shelfOf } from "../src/strategy/lexicon.js";

/** The shelf of some words that all have the opening of the first. */
export function shelfWith(words: string[], options?: LexiconOptions) {
  return shelfOf(createLexicon(words, options), openingOf(words[0]));
}
