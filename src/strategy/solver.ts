import { keyboard } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import { itemAt } from "./arrays.js";
import { type Facts, likelyCandidates, type Question, readQuestion } from "./candidates.js";
import type { Lexicon } from "./lexicon.js";
import { newMemo, oncePer } from "./memo.js";
import { Ngrams } from "./ngrams.js";
import { safestKey, WIDTH } from "./search.js";
import { tallyFor } from "./tally.js";
import type { WordGrid, WordSet } from "./word-grid.js";

export interface Advice {
  /** The key to try next. */
  readonly letter: string;
  /** How many known words fit. */
  readonly candidates: number;
  /** Up to five of them, as they are spelled, the likeliest first. */
  readonly likeliest: readonly string[];
}

/** An untried key that some candidate holds. */
interface Choice {
  readonly key: number;
  readonly name: string;
  /** Every candidate holds it. */
  readonly isSure: boolean;
  weight: number;
}

/** How many words an `Advice` names. */
const LIKELIEST_SHOWN = 5;
/** The secret may be missing from the list: that chance weighs as much as this many of the candidates. */
const UNKNOWN_WORDS = 2;
/** Among more candidates than this, an unknown word weighs too little to be worth the n-grams. */
const FEW_CANDIDATES = 10;
/** While known words fit, n-grams only settle close calls, and short ones are enough for that. */
const QUICK_NEIGHBOURS = 1;
/** Games on one list start with the same questions, so recent answers are kept. */
const ADVICE_REMEMBERED = 5_000;
/** Searches are the costly part. They are kept apart, where the many cheap answers cannot push them out. */
const SEARCHES_REMEMBERED = 10_000;

const ngramsOf = oncePer((lexicon: Lexicon) => new Ngrams(lexicon));
const keyboardOf = oncePer((lexicon: Lexicon) => keyboard(lexicon.words, lexicon.accents));
const memosOf = oncePer((_: Lexicon) => ({
  advice: newMemo<Advice | undefined>(ADVICE_REMEMBERED),
  searches: newMemo<number>(SEARCHES_REMEMBERED),
}));

/**
 * The letter that is likeliest to win the game, or `undefined` with no blank or no untried letter.
 * The same question always gets the same answer, whatever was asked before.
 */
export function suggest(lexicon: Lexicon, question: Question): Advice | undefined {
  const { pattern, missed, missedWords, lives } = question;
  return memosOf(lexicon).advice(JSON.stringify([pattern, missed, missedWords, lives]), () =>
    advise(lexicon, readQuestion(lexicon, question), lives ?? Number.POSITIVE_INFINITY),
  );
}

/** How the known words that fit are spelled, the likeliest first: « élève » and « élevé » for ELEVE. */
export function likeliestWords(lexicon: Lexicon, question: Question): string[] {
  const facts = readQuestion(lexicon, question);
  return likeliestOf(facts.grid, likelyCandidates(facts));
}

function advise(lexicon: Lexicon, facts: Facts, lives: number): Advice | undefined {
  if (!facts.keys.includes(BLANK)) return undefined;
  const words = likelyCandidates(facts);
  const letter =
    words.length > 0 ? knownWordLetter(lexicon, facts, words, lives) : unknownWordLetter(lexicon, facts);
  if (letter === undefined) return undefined;
  return { letter, candidates: words.length, likeliest: likeliestOf(facts.grid, words) };
}

function knownWordLetter(lexicon: Lexicon, facts: Facts, words: WordSet, lives: number): string {
  const { grid, opening, letters, missed, missedWords } = facts;
  const choices = likeliestKeys(lexicon, facts, words);
  const first = itemAt(choices, 0);
  // Each miss rules out a word at least, so with as many lives as words no game can be lost.
  if (first.isSure || lives >= words.length || lives < 1) return first.name;
  const keys = choices.map(({ key }) => key);
  const name = JSON.stringify([opening, letters, [...missed].sort(), missedWords, lives]);
  const key = memosOf(lexicon).searches(name, () => safestKey(grid, words, Math.ceil(lives), keys));
  return grid.keyName(key);
}

/** The few likeliest keys, best first. When some keys cannot miss, only those are given. */
function likeliestKeys(lexicon: Lexicon, facts: Facts, words: WordSet): Choice[] {
  const { grid, tried } = facts;
  const tally = tallyFor(grid).count(words);
  const open: Choice[] = [];
  grid.keys.values.forEach((name, key) => {
    if (tally.wordsWith(key) === 0 || tried.has(name)) return;
    open.push({ key, name, isSure: tally.wordsWith(key) === words.length, weight: tally.weightWith(key) });
  });
  const sure = open.filter(({ isSure }) => isSure);
  const choices = (sure.length > 0 ? sure : open).sort(heaviestFirst).slice(0, WIDTH);
  if (choices.length === 1 || words.length > FEW_CANDIDATES) return choices;

  const chanceOf = ngramsOf(lexicon).chances(facts, QUICK_NEIGHBOURS);
  const unknownWeight = (UNKNOWN_WORDS * grid.totalWeight(words)) / words.length;
  for (const choice of choices) choice.weight += unknownWeight * chanceOf(choice.name);
  return choices.sort(heaviestFirst);
}

function heaviestFirst(first: Choice, second: Choice): number {
  return second.weight - first.weight;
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
function likeliestOf(grid: WordGrid, words: WordSet): string[] {
  const best: number[] = [];
  for (const word of words) {
    const weight = grid.weightOf(word);
    let rank = best.length;
    while (rank > 0 && grid.weightOf(itemAt(best, rank - 1)) < weight) rank--;
    if (rank === LIKELIEST_SHOWN) continue;
    best.splice(rank, 0, word);
    if (best.length > LIKELIEST_SHOWN) best.pop();
  }
  return best.map((word) => grid.spell(word));
}
