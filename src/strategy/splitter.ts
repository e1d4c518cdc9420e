import { intAt } from "./arrays.js";
import { oncePer } from "./memo.js";
import { tallyFor } from "./tally.js";
import { MISS, type WordGrid, type WordSet } from "./word-grid.js";

/** A split goes over its words three times, and about once more to find where the families end. */
const WORK_PER_WORD_SPLIT = 4;
/** Besides one pass over the keys for each key chosen, one clears the tally and one looks for a sure key. */
const EXTRA_PASSES_OVER_KEYS = 2;

/** Working arrays, shared by all the splitters of a grid: allocating them would cost more than most calls. */
const scratchFor = oncePer((grid: WordGrid) => ({
  tally: tallyFor(grid),
  /** By answer, of which there is at most one for each cell, and `MISS`. All zeros between two splits. */
  familySizes: new Int32Array(grid.words.length * grid.length + 1),
  answersSeen: new Int32Array(grid.words.length),
  sorted: new Int32Array(grid.words.length),
}));

/**
 * The inner loop of every look-ahead. A set of words is a range of `words`, from `start` up to `end`.
 * A guess splits it in place into *families*, the words that give one answer, so a search allocates no set.
 */
export class Splitter {
  readonly words: Int32Array;
  /** About the number of cells read so far. Searches stop on this, never on the clock. */
  work = 0;
  private readonly grid: WordGrid;
  private readonly scratch: ReturnType<typeof scratchFor>;

  constructor(grid: WordGrid, words: WordSet) {
    this.grid = grid;
    this.words = words.slice();
    this.scratch = scratchFor(grid);
  }

  /**
   * Up to `count` keys that tell some of the words apart, the likeliest first.
   * A key that cannot miss comes alone: it is free, so no other guess can be better.
   */
  bestKeys(start: number, end: number, count: number): number[] {
    const { keyCount, length } = this.grid;
    const tally = this.scratch.tally.count(this.words, start, end);
    this.work += (end - start) * length;
    for (let key = 0; key < keyCount; key++) {
      if (tally.wordsWith(key) !== end - start) continue;
      if (this.familyEnd(start, end, key) < end) return [key];
      // Every word gives it the same answer, so it tells nothing.
      tally.drop(key);
    }
    const best = tally.takeHeaviest(count);
    this.work += keyCount * (best.length + EXTRA_PASSES_OVER_KEYS);
    return best;
  }

  /** Brings each family together by a counting sort, the misses first, and returns where those end. */
  split(start: number, end: number, key: number): number {
    const { words } = this;
    const { familySizes, answersSeen, sorted } = this.scratch;
    const answers = this.grid.answersTo(key);
    let seen = 0;
    for (let at = start; at < end; at++) {
      const answer = answers[words[at] as number] as number;
      if (familySizes[answer] === 0 && answer !== MISS) answersSeen[seen++] = answer;
      (familySizes[answer] as number) += 1;
    }

    // The same array now holds the place where each family's next word goes.
    const nextPlaces = familySizes;
    const missEnd = start + intAt(familySizes, MISS);
    nextPlaces[MISS] = start;
    for (let family = 0, place = missEnd; family < seen; family++) {
      const answer = intAt(answersSeen, family);
      const size = intAt(familySizes, answer);
      nextPlaces[answer] = place;
      place += size;
    }
    for (let at = start; at < end; at++) {
      const word = words[at] as number;
      const answer = answers[word] as number;
      const place = nextPlaces[answer] as number;
      sorted[place] = word;
      nextPlaces[answer] = place + 1;
    }
    for (let at = start; at < end; at++) words[at] = sorted[at] as number;

    for (let family = 0; family < seen; family++) familySizes[intAt(answersSeen, family)] = 0;
    familySizes[MISS] = 0;
    this.work += (end - start) * WORK_PER_WORD_SPLIT;
    return missEnd;
  }

  /** Where the run of words that answer like the one at `start` ends. */
  familyEnd(start: number, end: number, key: number): number {
    const { words } = this;
    const answers = this.grid.answersTo(key);
    const answer = answers[intAt(words, start)];
    let at = start + 1;
    while (at < end && answers[intAt(words, at)] === answer) at++;
    return at;
  }
}
