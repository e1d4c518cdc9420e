import { floatAt, intAt } from "./arrays.js";
import { oncePer } from "./memo.js";
import type { WordGrid } from "./word-grid.js";

/** For each key, how many of some words hold it, and their weight. */
class Tally {
  private readonly grid: WordGrid;
  private readonly counts: Int32Array;
  private readonly weights: Float64Array;

  constructor(grid: WordGrid) {
    this.grid = grid;
    // The extra place takes a word's repeated keys, which is quicker than testing for them.
    this.counts = new Int32Array(grid.keyCount + 1);
    this.weights = new Float64Array(grid.keyCount + 1);
  }

  /** Forgets the last count, and counts the words from `start` up to `end`. */
  count(words: Int32Array, start: number = 0, end: number = words.length): this {
    const { grid, weights, counts } = this;
    for (let key = 0; key < counts.length; key++) weights[key] = counts[key] = 0;
    for (let at = start; at < end; at++) grid.countKeysOf(intAt(words, at), counts, weights);
    return this;
  }

  wordsWith(key: number): number {
    return this.counts[key] as number;
  }

  weightWith(key: number): number {
    return floatAt(this.weights, key);
  }

  /** Keeps a key out of `takeHeaviest`. */
  drop(key: number): void {
    this.weights[key] = 0;
  }

  /** Up to `count` keys that some word holds, heaviest first and by number among equals. They are then dropped. */
  takeHeaviest(count: number): number[] {
    const { weights } = this;
    const { keyCount } = this.grid;
    const heaviest: number[] = [];
    while (heaviest.length < count) {
      let top = 0;
      let topWeight = 0;
      for (let key = 0; key < keyCount; key++) {
        const weight = weights[key] as number;
        if (weight <= topWeight) continue;
        top = key;
        topWeight = weight;
      }
      if (topWeight === 0) break;
      this.drop(top);
      heaviest.push(top);
    }
    return heaviest;
  }
}

/** The grid's one tally, since making one costs more than most counts. Read each count before making the next. */
export const tallyFor = oncePer((grid: WordGrid) => new Tally(grid));
