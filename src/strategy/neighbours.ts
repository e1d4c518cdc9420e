import { addInt, intAt } from "./arrays.js";
import { BITS_PER_INTEGER } from "./bit-set.js";
import { MAX_MINIMAX_WORDS } from "./minimax.js";
import { scramble } from "./numbering.js";
import type { WordGrid, WordSet } from "./word-grid.js";

/** Words are neighbours when they differ in this many blanks at most. Each more multiplies the choices to try. */
const MAX_FREE_BLANKS = 3;

/**
 * Groups the words that are the same outside a few *free* blanks, such as `_OULE`: proofs are found among those.
 * Words are compared by hash. A collision only adds a stranger to a group, which minimax checks anyway.
 */
export class Neighbours {
  private readonly grid: WordGrid;
  private readonly words: WordSet;
  /** The blanks where the words do not all agree. */
  private readonly blanks: number[] = [];
  /** A word's hash adds up one term for each of those blanks, so freeing a blank is a subtraction. */
  private readonly hashes: Int32Array;

  constructor(grid: WordGrid, words: WordSet) {
    this.grid = grid;
    this.words = words;
    this.hashes = new Int32Array(words.length);
    for (let blank = 0; blank < grid.length; blank++) {
      const first = this.term(0, blank);
      if (words.every((_, at) => this.term(at, blank) === first)) continue;
      this.blanks.push(blank);
      this.addTerms(this.hashes, blank, 1);
    }
  }

  /** The sets of blanks to leave free, smallest first. A few words are simply taken all together. */
  *freeBlanks(): Generator<readonly number[]> {
    if (this.words.length <= MAX_MINIMAX_WORDS) yield this.blanks;
    let choices: number[][] = [[]];
    for (let size = 1; size <= MAX_FREE_BLANKS; size++) {
      choices = choices.flatMap((choice) =>
        this.blanks.filter((blank) => blank > (choice.at(-1) ?? -1)).map((blank) => [...choice, blank]),
      );
      yield* choices;
    }
  }

  /** The sets of `minSize` words or more that agree outside the free blanks, largest first. */
  groups(free: readonly number[], minSize: number): WordSet[] {
    const hashes = this.hashesWithout(free);
    // Most words have no neighbour. Counting words by the top bits of their hash, in about as many buckets
    // as there are words, rules most of them out before the slower map below.
    const shift = Math.clz32(hashes.length);
    const bucketSizes = new Int32Array(2 ** (BITS_PER_INTEGER - shift));
    for (let at = 0; at < hashes.length; at++) addInt(bucketSizes, intAt(hashes, at) >>> shift, 1);
    const groups = new Map<number, number[]>();
    for (let at = 0; at < hashes.length; at++) {
      const hash = intAt(hashes, at);
      if (intAt(bucketSizes, hash >>> shift) < minSize) continue;
      if (!groups.has(hash)) groups.set(hash, []);
      groups.get(hash)?.push(intAt(this.words, at));
    }
    return [...groups.values()]
      .filter((group) => group.length >= minSize)
      .sort((first, second) => second.length - first.length)
      .map((group) => new Int32Array(group));
  }

  /** As many words as minimax takes: those with the most others one letter away. */
  closest(): WordSet {
    const scores = new Map<number, number>();
    for (const blank of this.blanks) {
      for (const group of this.groups([blank], 2)) {
        // Squared, because one large group forces more misses than several small ones.
        for (const word of group) scores.set(word, (scores.get(word) ?? 0) + group.length ** 2);
      }
    }
    return this.words
      .slice()
      .sort((first, second) => (scores.get(second) ?? 0) - (scores.get(first) ?? 0))
      .slice(0, MAX_MINIMAX_WORDS);
  }

  private hashesWithout(free: readonly number[]): Int32Array {
    const hashes = this.hashes.slice();
    for (const blank of free) this.addTerms(hashes, blank, -1);
    return hashes;
  }

  private addTerms(hashes: Int32Array, blank: number, sign: 1 | -1): void {
    for (let at = 0; at < hashes.length; at++) addInt(hashes, at, sign * this.term(at, blank));
  }

  private term(at: number, blank: number): number {
    const { grid } = this;
    return scramble(grid.letterAt(intAt(this.words, at), blank) * grid.length + blank);
  }
}
