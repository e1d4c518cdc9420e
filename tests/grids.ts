import { openingOf } from "../src/core/pattern.js";
import { createLexicon, gridOf, type LexiconOptions } from "../src/strategy/lexicon.js";

/** The grid of some words that all have the opening of the first. */
export function gridWith(words: string[], options?: LexiconOptions) {
  return gridOf(createLexicon(words, options), openingOf(words[0]));
}
