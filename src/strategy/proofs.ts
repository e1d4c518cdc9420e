import { MAX_MINIMAX_WORDS, Minimax } from "./minimax.js";
import { resistance } from "./resistance.js";
import { type Shelf, scramble, type WordSet } from "./shelf.js";

/** Proofs are sought among words that differ in this many places at most. */
const MAX_FREE_BLANKS = 3;
/** Up to this many words, it is quicker to check first that a proof is possible at all. */
const MAX_WORDS_WEIGHED = 10_000;
/** Work is counted in words read. These are the prices of the rest. */
const WORK_PER_KEY_TRIED = 4;
const WORK_PER_CELL_WEIGHED = 4;
const WORK_PER_CELL_PREPARED = 100;
/** Where there is one proof there are often more, so the search for others gets this budget instead. */
const VARIETY_BUDGET = 900_000;
/** Minimax gives up on one set after trying this many keys. */
const MAX_KEYS_TRIED = 50_000;

/**
 * Up to `count` small sets among `words` that force `misses` on any guesser, each checked by exact minimax.
 * Finding none within the budget does not mean that there is none.
 */
export function findProofs(
  shelf: Shelf,
  words: WordSet,
  misses: number,
  count: number,
  budget: number,
): Minimax[] {
  const proofs: Minimax[] = [];
  if (words.length <= MAX_WORDS_WEIGHED && resistance(shelf, words) < misses) return proofs;
  const neighbours = new Neighbours(shelf, words);
  let work = 0;
  const isDone = (): boolean =>
    proofs.length === count || work > (proofs.length > 0 ? VARIETY_BUDGET : budget);
  for (const free of neighbours.freeBlanks()) {
    work += words.length;
    for (const group of neighbours.groups(free, misses + 1)) {
      if (isDone()) break;
      const core = group.length > MAX_MINIMAX_WORDS ? new Neighbours(shelf, group).closest() : group;
      work += (group.length + core.length) * shelf.length * WORK_PER_CELL_WEIGHED;
      if (resistance(shelf, core) < misses) continue;
      const minimax = new Minimax(shelf, core);
      if (minimax.proves(misses, MAX_KEYS_TRIED)) proofs.push(minimax);
      work += core.length * shelf.length * WORK_PER_CELL_PREPARED + minimax.work * WORK_PER_KEY_TRIED;
    }
    if (isDone()) break;
  }
  return proofs;
}

/** Groups the words that look alike. It works on hashes: a collision can cost a proof, never make a false one. */
class Neighbours {
  private readonly shelf: Shelf;
  private readonly words: WordSet;
  /** The blanks where the words do not all agree. */
  private readonly blanks: number[] = [];
  /** For each word, the sum of a term for each of those blanks, so that any can be taken out again. */
  private readonly hashes: Int32Array;

  constructor(shelf: Shelf, words: WordSet) {
    this.shelf = shelf;
    this.words = words;
    this.hashes = new Int32Array(words.length);
    for (let blank = 0; blank < shelf.length; blank++) {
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
    // Counting by bucket first spares the map nearly all the words, which have no neighbour.
    const shift = Math.clz32(hashes.length);
    const bucketSizes = new Int32Array(2 ** (32 - shift));
    for (let at = 0; at < hashes.length; at++) {
      const bucket = (hashes[at] as number) >>> shift;
      bucketSizes[bucket] = (bucketSizes[bucket] as number) + 1;
    }
    const groups = new Map<number, number[]>();
    for (let at = 0; at < hashes.length; at++) {
      const hash = hashes[at] as number;
      if ((bucketSizes[hash >>> shift] as number) < minSize) continue;
      if (!groups.has(hash)) groups.set(hash, []);
      groups.get(hash)?.push(this.words[at] as number);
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
        for (const word of group) scores.set(word, (scores.get(word) ?? 0) + group.length ** 2);
      }
    }
    return this.words
      .toSorted((first, second) => (scores.get(second) ?? 0) - (scores.get(first) ?? 0))
      .slice(0, MAX_MINIMAX_WORDS);
  }

  private hashesWithout(free: readonly number[]): Int32Array {
    const hashes = this.hashes.slice();
    for (const blank of free) this.addTerms(hashes, blank, -1);
    return hashes;
  }

  private addTerms(hashes: Int32Array, blank: number, sign: 1 | -1): void {
    for (let at = 0; at < hashes.length; at++)
      hashes[at] = (hashes[at] as number) + sign * this.term(at, blank);
  }

  private term(at: number, blank: number): number {
    const { letterGrid, length } = this.shelf;
    return scramble((letterGrid[(this.words[at] as number) * length + blank] as number) * length + blank);
  }
}
