import type { Accents } from "../core/letters.js";
import { BLANK, countBlanks, openingOf } from "../core/pattern.js";
import { makeRules } from "../core/rules.js";
import { parseWord } from "../core/word.js";
import { isPlain } from "./plain-words.js";
import { WordGrid } from "./word-grid.js";

export interface LexiconOptions {
  /** `fold` unless told. */
  readonly accents?: Accents;
  /** How likely each word is, in the order of the words. They are all equal unless told. */
  readonly weights?: readonly number[];
  /**
   * For a person as host, who gives a letter count and points at places: punctuation is dropped and,
   * when folding, accents are no part of an answer. God needs the whole spelling, so not for God.
   */
  readonly lettersOnly?: boolean;
}

/** A word list prepared for the solver, God and the review. Its fields are not public. */
export interface Lexicon {
  readonly accents: Accents;
  readonly lettersOnly: boolean;
  /** The playable words, cleanly spelled. */
  readonly words: readonly string[];
  readonly weights: readonly number[];
  /** For each opening (a pattern before any guess), the places in `words` of those that have it. */
  readonly openings: ReadonlyMap<string, readonly number[]>;
  /** The grids built so far, by opening. */
  readonly grids: Map<string, WordGrid>;
}

/** Sorts the words by opening and no more: a game needs one opening, whose grid is built on first use. */
export function createLexicon(list: readonly string[], options: LexiconOptions = {}): Lexicon {
  const { lettersOnly = false } = options;
  const { accents } = makeRules({ accents: options.accents });
  const words: string[] = [];
  const weights: number[] = [];
  const openings = new Map<string, number[]>();
  // Words of one length share one string of blanks, which spares a dictionary as many copies.
  const blanks: string[] = [];
  const blanksFor = (count: number): string => (blanks[count] ??= BLANK.repeat(count));
  const add = (word: string, opening: string, weight = 1): void => {
    const places = openings.get(opening);
    if (places) places.push(words.length);
    else openings.set(opening, [words.length]);
    words.push(word);
    // A weight of zero would hide the word from the solver, who must still find it.
    weights.push(weight > 0 && Number.isFinite(weight) ? weight : Number.EPSILON);
  };

  list.forEach((text, place) => {
    const weight = options.weights?.[place];
    if (isPlain(text)) {
      add(text, blanksFor(text.length), weight);
      return;
    }
    const parsed = parseWord(text);
    if (!parsed.ok) return;
    const opening = openingOf(parsed.value);
    add(parsed.value, lettersOnly ? blanksFor(countBlanks(opening)) : opening, weight);
  });
  return { accents, lettersOnly, words, weights, openings, grids: new Map() };
}

/** The words that have this opening: an empty grid if there is none. */
export function gridOf(lexicon: Lexicon, opening: string): WordGrid {
  const known = lexicon.grids.get(opening);
  if (known) return known;
  const places = lexicon.openings.get(opening) ?? [];
  const grid = new WordGrid(lexicon, places, countBlanks(opening));
  if (places.length > 0) lexicon.grids.set(opening, grid);
  return grid;
}
