import { oncePer } from "./memo.js";
import { type Shelf, scramble, type WordSet } from "./shelf.js";
import { Splitter } from "./splitter.js";

/** How many of the likeliest keys are compared at each turn. */
export const WIDTH = 6;
const MAX_DETOURS = 6;
const MAX_WORK = 3_000_000;
const WORK_PER_WORD = 3_000;

/** A set is named by the sum of its words' tags, which stays exact in a double and ignores their order. */
const tagsOf = oncePer((shelf: Shelf) => shelf.weights.map((_, word) => scramble(word)));

/**
 * The one of `keys` that loses the least weight of words, the earliest among equals.
 * Each is judged by playing on with the likeliest key, then again with one detour from that rule
 * allowed on the way to each word, then two, and so on until the work runs out.
 */
export function safestKey(shelf: Shelf, words: WordSet, lives: number, keys: readonly number[]): number {
  const search = new Search(shelf, words);
  let best = keys[0] as number;
  for (let detours = 0; detours <= MAX_DETOURS; detours++) {
    let least = Number.POSITIVE_INFINITY;
    for (const key of new Set([best, ...keys])) {
      const loss = search.lossAfter(key, 0, words.length, lives, detours, least);
      if (search.isSpent()) return best;
      if (loss === 0) return key;
      if (loss < least) [best, least] = [key, loss];
    }
  }
  return best;
}

class Search {
  private readonly splitter: Splitter;
  private readonly weights: Float64Array;
  private readonly tags: Float64Array;
  private readonly budget: number;
  /** Misses in another order lead to the same set. */
  private readonly losses = new Map<number, number>();

  constructor(shelf: Shelf, words: WordSet) {
    this.splitter = new Splitter(shelf, words);
    this.weights = shelf.weights;
    this.tags = tagsOf(shelf);
    this.budget = Math.min(MAX_WORK, WORK_PER_WORD * words.length);
  }

  isSpent(): boolean {
    return this.splitter.work > this.budget;
  }

  /** The weight of the words lost after guessing `key`. Counting stops once it reaches `limit`. */
  lossAfter(key: number, start: number, end: number, lives: number, detours: number, limit: number): number {
    let family = this.splitter.split(start, end, key);
    let loss = this.loss(start, family, lives - 1, detours);
    while (family < end && loss < limit) {
      const familyEnd = this.splitter.familyEnd(family, end, key);
      loss += this.loss(family, familyEnd, lives, detours);
      family = familyEnd;
    }
    return loss;
  }

  private loss(start: number, end: number, lives: number, detours: number): number {
    // Each miss rules out a word at least, so as many lives as words are enough.
    if (end - start <= lives || this.isSpent()) return 0;
    if (lives === 0) return this.sum(this.weights, start, end);
    const name = (this.sum(this.tags, start, end) * 16 + lives) * 8 + detours;
    const known = this.losses.get(name);
    if (known !== undefined) return known;

    const keys = this.splitter.bestKeys(start, end, detours > 0 ? WIDTH : 1);
    let least = keys.length > 0 ? Number.POSITIVE_INFINITY : 0;
    for (let rank = 0; rank < keys.length && least > 0; rank++) {
      const left = rank === 0 ? detours : detours - 1;
      least = Math.min(least, this.lossAfter(keys[rank] as number, start, end, lives, left, least));
    }
    this.losses.set(name, least);
    return least;
  }

  private sum(values: Float64Array, start: number, end: number): number {
    const { words } = this.splitter;
    let total = 0;
    for (let at = start; at < end; at++) total += values[words[at] as number] as number;
    return total;
  }
}
