import { oncePer } from "./memo.js";
import { MISS, type Shelf, type WordSet } from "./shelf.js";

/** Room that one call fills and leaves clean, shared because allocating it would cost more than most calls. */
const scratchFor = oncePer((shelf: Shelf) => ({
  keyWeights: new Float64Array(shelf.keys.length + 1),
  keyCounts: new Int32Array(shelf.keys.length + 1),
  familySizes: new Int32Array(shelf.words.length * shelf.length + 1),
  answersSeen: new Int32Array(shelf.words.length),
  sorted: new Int32Array(shelf.words.length),
}));

/**
 * The inner loop of every look-ahead. A set of words is a range of `words`, from `start` up to `end`.
 * A guess splits it in place into *families*, the words that give one answer, so a search allocates no set.
 */
export class Splitter {
  readonly words: Int32Array;
  /** About the number of cells read so far. Searches stop on this, never on the clock. */
  work = 0;
  private readonly shelf: Shelf;
  private readonly scratch: ReturnType<typeof scratchFor>;

  constructor(shelf: Shelf, words: WordSet) {
    this.shelf = shelf;
    this.words = words.slice();
    this.scratch = scratchFor(shelf);
  }

  /**
   * Up to `count` keys that tell some of the words apart, the likeliest first.
   * A key that cannot miss comes alone: it is free, so no other guess can be better.
   */
  bestKeys(start: number, end: number, count: number): number[] {
    const { keyWeights, keyCounts } = this.scratch;
    const keyTotal = this.shelf.keys.length;
    this.tally(start, end);
    for (let key = 0; key < keyTotal; key++) {
      if (keyCounts[key] !== end - start) continue;
      if (this.familyEnd(start, end, key) < end) return [key];
      keyWeights[key] = 0;
    }
    const best: number[] = [];
    while (best.length < count) {
      let top = 0;
      for (let key = 1; key < keyTotal; key++) {
        if ((keyWeights[key] as number) > (keyWeights[top] as number)) top = key;
      }
      if (keyWeights[top] === 0) break;
      keyWeights[top] = 0;
      best.push(top);
    }
    this.work += keyTotal * (best.length + 2);
    return best;
  }

  /** For each key, the weight and the number of the words that hold it. Valid until the next call. */
  tally(start: number, end: number): { readonly keyWeights: Float64Array; readonly keyCounts: Int32Array } {
    const { distinctKeyGrid, weights, length } = this.shelf;
    const { keyWeights, keyCounts } = this.scratch;
    for (let key = 0; key < keyCounts.length; key++) keyWeights[key] = keyCounts[key] = 0;
    for (let at = start; at < end; at++) {
      const word = this.words[at] as number;
      const weight = weights[word] as number;
      for (let cell = word * length, last = cell + length; cell < last; cell++) {
        const key = distinctKeyGrid[cell] as number;
        keyWeights[key] = (keyWeights[key] as number) + weight;
        keyCounts[key] = (keyCounts[key] as number) + 1;
      }
    }
    this.work += (end - start) * length;
    return this.scratch;
  }

  /** Brings each family together by a counting sort, the misses first, and returns where those end. */
  split(start: number, end: number, key: number): number {
    const { words } = this;
    const { familySizes, answersSeen, sorted } = this.scratch;
    const answers = this.shelf.answersTo(key);
    let seen = 0;
    for (let at = start; at < end; at++) {
      const answer = answers[words[at] as number] as number;
      if (familySizes[answer] === 0 && answer !== MISS) answersSeen[seen++] = answer;
      familySizes[answer] = (familySizes[answer] as number) + 1;
    }
    // From here each size becomes the next free place of its family.
    const missEnd = start + (familySizes[MISS] as number);
    familySizes[MISS] = start;
    for (let family = 0, place = missEnd; family < seen; family++) {
      const answer = answersSeen[family] as number;
      const size = familySizes[answer] as number;
      familySizes[answer] = place;
      place += size;
    }
    for (let at = start; at < end; at++) {
      const word = words[at] as number;
      const answer = answers[word] as number;
      const place = familySizes[answer] as number;
      sorted[place] = word;
      familySizes[answer] = place + 1;
    }
    for (let at = start; at < end; at++) words[at] = sorted[at] as number;
    for (let family = 0; family < seen; family++) familySizes[answersSeen[family] as number] = 0;
    familySizes[MISS] = 0;
    this.work += (end - start) * 4;
    return missEnd;
  }

  /** Where the run of words that answer like the one at `start` ends. */
  familyEnd(start: number, end: number, key: number): number {
    const answers = this.shelf.answersTo(key);
    const answer = answers[this.words[start] as number];
    let at = start + 1;
    while (at < end && answers[this.words[at] as number] === answer) at++;
    return at;
  }
}
