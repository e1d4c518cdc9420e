import { keyboard } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import { type Facts, likelyCandidates, type Question, readQuestion } from "./candidates.js";
import type { Lexicon } from "./lexicon.js";
import { Memo, oncePer } from "./memo.js";
import { Ngrams } from "./ngrams.js";
import { safestKey, WIDTH } from "./search.js";
import type { Shelf, WordSet } from "./shelf.js";
import { Splitter } from "./splitter.js";

export type { Question };

export interface Advice {
  /** The key to try next. */
  readonly letter: string;
  /** How many known words fit. */
  readonly candidates: number;
  /** Up to five of them, as they are spelled, the likeliest first. */
  readonly likeliest: readonly string[];
}

const LIKELIEST_SHOWN = 5;
/** The secret may be missing from the list: that chance weighs as much as this many of the candidates. */
const UNKNOWN_WORDS = 2;
/** Among more candidates than this, an unknown word weighs too little to be worth the n-grams. */
const FEW_CANDIDATES = 20;

const ngramsOf = oncePer((lexicon: Lexicon) => new Ngrams(lexicon));
const keyboardOf = oncePer((lexicon: Lexicon) => keyboard(lexicon.words, lexicon.accents));
// Games share their first questions. Those are the costly ones, so the many cheap ones must not push them out.
const memosOf = oncePer((_: Lexicon) => ({
  advice: new Memo<Advice | undefined>(5_000),
  searches: new Memo<number>(10_000),
}));

/**
 * The letter that is likeliest to win the game, or `undefined` with no blank or no untried letter.
 * The same question always gets the same answer, whatever was asked before.
 */
export function suggest(lexicon: Lexicon, question: Question): Advice | undefined {
  const { pattern, missed, missedWords, lives } = question;
  return memosOf(lexicon).advice.get(JSON.stringify([pattern, missed, missedWords, lives]), () =>
    advise(lexicon, readQuestion(lexicon, question), lives ?? Number.POSITIVE_INFINITY),
  );
}

function advise(lexicon: Lexicon, facts: Facts, lives: number): Advice | undefined {
  if (!facts.keys.includes(BLANK)) return undefined;
  const words = likelyCandidates(facts);
  const letter =
    words.length > 0 ? knownWordLetter(lexicon, facts, words, lives) : unknownWordLetter(lexicon, facts);
  if (letter === undefined) return undefined;
  return { letter, candidates: words.length, likeliest: likeliestOf(facts.shelf, words) };
}

function knownWordLetter(lexicon: Lexicon, facts: Facts, words: WordSet, lives: number): string {
  const { shelf, tried } = facts;
  const { keyWeights, keyCounts } = new Splitter(shelf, words).tally(0, words.length);
  const open = shelf.keys.flatMap((name, key) => (keyCounts[key] === 0 || tried.has(name) ? [] : [key]));
  // A sure letter costs nothing and can only help.
  const sure = open.filter((key) => keyCounts[key] === words.length);
  const keys = sure.length > 0 ? sure : open;
  keys.sort((first, second) => (keyWeights[second] as number) - (keyWeights[first] as number));
  keys.splice(WIDTH);

  if (keys.length > 1 && words.length <= FEW_CANDIDATES) {
    const chanceOf = ngramsOf(lexicon).chances(facts);
    const unknownWeight = (UNKNOWN_WORDS * shelf.weightOf(words)) / words.length;
    const score = (key: number): number =>
      (keyWeights[key] as number) + unknownWeight * chanceOf(shelf.keys[key] as string);
    keys.sort((first, second) => score(second) - score(first));
  }
  const isAtRisk = sure.length === 0 && lives >= 1 && lives < words.length && Number.isInteger(lives);
  if (!isAtRisk) return shelf.keys[keys[0] as number] as string;
  const name = JSON.stringify([
    facts.opening,
    facts.letters,
    facts.missed.toSorted(),
    facts.missedWords,
    lives,
  ]);
  return shelf.keys[
    memosOf(lexicon).searches.get(name, () => safestKey(shelf, words, lives, keys))
  ] as string;
}

function unknownWordLetter(lexicon: Lexicon, facts: Facts): string | undefined {
  const ngrams = ngramsOf(lexicon);
  const chanceOf = ngrams.chances(facts);
  const [best] = ngrams.names
    .filter((name) => name !== "" && !facts.tried.has(name))
    .sort((first, second) => chanceOf(second) - chanceOf(first));
  return best ?? keyboardOf(lexicon).find((key) => !facts.tried.has(key));
}

/** The heaviest words, in the order of the list among equals. */
function likeliestOf(shelf: Shelf, words: WordSet): string[] {
  const best: number[] = [];
  for (const word of words) {
    const weight = shelf.weights[word] as number;
    let rank = best.length;
    while (rank > 0 && (shelf.weights[best[rank - 1] as number] as number) < weight) rank--;
    if (rank === LIKELIEST_SHOWN) continue;
    best.splice(rank, 0, word);
    if (best.length > LIKELIEST_SHOWN) best.pop();
  }
  return best.map((word) => shelf.spell(word));
}
