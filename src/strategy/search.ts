import { floatAt, intAt, itemAt } from "./arrays.js";
import { oncePer } from "./memo.js";
import { scramble } from "./numbering.js";
import { Splitter } from "./splitter.js";
import type { WordGrid, WordSet } from "./word-grid.js";

/** How many of the likeliest keys are compared at each turn. */
export const WIDTH = 6;
/** A *detour* is a turn where the guesser tries one of those keys other than the likeliest. */
const MAX_DETOURS = 6;
/** The cells that one search may read, so that no answer keeps a player waiting. */
const MAX_WORK = 3_000_000;
/** A search on few words gets less, since most questions are of that kind and little is at stake in each. */
const WORK_PER_WORD = 3_000;

/** Room for the lives and the detours beside a set's name, in one number that a double holds exactly. */
const LIVES_ROOM = 16;
const DETOURS_ROOM = 8;

/** A random tag for each word. The sum of a set's tags names it, whatever the order of its words. */
const tagsOf = oncePer((grid: WordGrid) =>
  new Float64Array(grid.words.length).map((_, word) => scramble(word)),
);

/**
 * The one of `keys` that loses the least weight of words, the earliest among equals.
 * Each is judged by playing on with the likeliest key, then again with one detour from that rule
 * allowed on the way to each word, then two, and so on until the work runs out.
 */
export function safestKey(grid: WordGrid, words: WordSet, lives: number, keys: readonly number[]): number {
  const search = new Search(grid, words);
  let best = itemAt(keys, 0);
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
  private readonly grid: WordGrid;
  private readonly tags: Float64Array;
  private readonly budget: number;
  /** The losses known so far. The same guesses in another order lead to the same set, so many come again. */
  private readonly losses = new Map<number, number>();

  constructor(grid: WordGrid, words: WordSet) {
    this.splitter = new Splitter(grid, words);
    this.grid = grid;
    this.tags = tagsOf(grid);
    this.budget = Math.min(MAX_WORK, WORK_PER_WORD * words.length);
  }

  isSpent(): boolean {
    return this.splitter.work > this.budget;
  }

  /** The weight of the words lost after guessing `key`. Counting stops once it reaches `limit`. */
  lossAfter(key: number, start: number, end: number, lives: number, detours: number, limit: number): number {
    let family = this.splitter.split(start, end, key);
    let loss = this.loss(start, family, lives - 1, detours);
    // Once no more words are left than lives, none of their families can lose one.
    while (end - family > lives && loss < limit) {
      const familyEnd = this.splitter.familyEnd(family, end, key);
      loss += this.loss(family, familyEnd, lives, detours);
      family = familyEnd;
    }
    return loss;
  }

  /** The least weight of these words that the guesser loses with so many lives and detours left. */
  private loss(start: number, end: number, lives: number, detours: number): number {
    // Each miss rules out a word at least, so as many lives as words are enough.
    if (end - start <= lives || this.isSpent()) return 0;
    if (lives === 0) return this.weightOf(start, end);
    const name = (this.nameOf(start, end) * LIVES_ROOM + lives) * DETOURS_ROOM + detours;
    const known = this.losses.get(name);
    if (known !== undefined) return known;

    const keys = this.splitter.bestKeys(start, end, detours > 0 ? WIDTH : 1);
    let least = keys.length > 0 ? Number.POSITIVE_INFINITY : 0;
    for (let rank = 0; rank < keys.length && least > 0; rank++) {
      const left = rank === 0 ? detours : detours - 1;
      least = Math.min(least, this.lossAfter(itemAt(keys, rank), start, end, lives, left, least));
    }
    this.losses.set(name, least);
    return least;
  }

  private weightOf(start: number, end: number): number {
    const { words } = this.splitter;
    let total = 0;
    for (let at = start; at < end; at++) total += this.grid.weightOf(intAt(words, at));
    return total;
  }

  private nameOf(start: number, end: number): number {
    const { words } = this.splitter;
    let total = 0;
    for (let at = start; at < end; at++) total += floatAt(this.tags, intAt(words, at));
    return total;
  }
}
