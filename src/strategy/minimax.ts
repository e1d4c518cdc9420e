import { intAt } from "./arrays.js";
import { BITS_PER_INTEGER, countBits } from "./bit-set.js";
import { MISS, type WordGrid, type WordSet } from "./word-grid.js";

/** Here a set of words is one integer, with a bit for each word. */
export const MAX_MINIMAX_WORDS = BITS_PER_INTEGER;

/** What a key does to the words: those that hold it, and the same sorted by answer. */
interface Split {
  readonly holders: number;
  readonly families: readonly number[];
}

/**
 * Exact minimax on a few words: can a host who holds them make every guesser miss so many times?
 *
 * Only letters are tried, because a whole word is never a better guess: trying its letters one by one
 * until the first miss costs one life at most, and rules out that word at least.
 */
export class Minimax {
  /** About the number of keys tried so far. */
  work = 0;
  readonly words: WordSet;
  private readonly splits: readonly Split[];
  private readonly rhymes: readonly number[];
  /** For each set met, the most misses proved and the fewest refuted. */
  private readonly proved = new Map<number, number>();
  private readonly refuted = new Map<number, number>();
  private budget = Number.POSITIVE_INFINITY;

  constructor(grid: WordGrid, words: WordSet) {
    const keys = new Set([...words].flatMap((word) => grid.keysOf(word)));
    this.words = words;
    this.splits = [...keys].map((key) => splitBy(grid.answersTo(key), words));
    this.rhymes = rhymesOf(grid, words);
  }

  /** True if all the words force the misses. False if not, or if `budget` is too little work to tell. */
  proves(misses: number, budget: number): boolean {
    this.budget = budget;
    const isProved = this.forces(this.setOf(this.words), misses);
    this.budget = Number.POSITIVE_INFINITY;
    // A set that ran out of budget was noted as refuted, although a longer search might prove it.
    this.refuted.clear();
    return isProved;
  }

  /** Whether those of its words that are still `candidates` force the misses. Always exact. */
  holds(candidates: WordSet, misses: number): boolean {
    return this.forces(this.setOf(candidates), misses);
  }

  private setOf(candidates: WordSet): number {
    return this.words.reduce((set, word, bit) => (candidates.includes(word) ? set | (1 << bit) : set), 0);
  }

  private forces(set: number, misses: number): boolean {
    // Each miss rules out a word at least, and one must remain.
    if (countBits(set) <= misses) return false;
    if (misses <= (this.proved.get(set) ?? 0)) return true;
    for (const rhyme of this.rhymes) if (countBits(set & rhyme) > misses) return true;
    if (misses >= (this.refuted.get(set) ?? MAX_MINIMAX_WORDS) || this.work > this.budget) return false;
    const isForced = this.survivesEveryKey(set, misses);
    (isForced ? this.proved : this.refuted).set(set, misses);
    return isForced;
  }

  private survivesEveryKey(set: number, misses: number): boolean {
    this.work += this.splits.length;
    // A key that no word holds only wastes a life, and one that all show alike changes nothing.
    const useful = this.splits.filter(
      ({ holders, families }) =>
        (set & holders) !== 0 && ((set & ~holders) !== 0 || !isWithin(set, families)),
    );
    // The key that most words hold is the likeliest to beat the host, which ends the search.
    useful.sort((first, second) => countBits(set & second.holders) - countBits(set & first.holders));
    // More words never force fewer misses. Both short cuts below rest on that.
    const goodMisses: number[] = [];
    for (const { holders, families } of useful) {
      const missed = set & ~holders;
      // Saying no to this key keeps all the words that were enough after saying no to an earlier one.
      if (goodMisses.some((enough) => (enough & ~missed) === 0)) continue;
      // The host must say yes. If one family forces every miss alone, so does the whole set, whatever the key.
      if (!this.forces(missed, misses - 1))
        return families.some((family) => this.forces(set & family, misses));
      goodMisses.push(missed);
    }
    return useful.length > 0;
  }
}

function splitBy(answers: Int32Array, words: WordSet): Split {
  const families = new Map<number, number>();
  let holders = 0;
  words.forEach((word, bit) => {
    const answer = intAt(answers, word);
    if (answer === MISS) return;
    holders |= 1 << bit;
    families.set(answer, (families.get(answer) ?? 0) | (1 << bit));
  });
  return { holders, families: [...families.values()] };
}

/**
 * A *rhyme* is a set of words that differ in one place only, each by a key that it alone holds: `_OUNDING`.
 * A guess rules out one of them at most, so N of them force N − 1 misses.
 */
function rhymesOf(grid: WordGrid, words: WordSet): number[] {
  const rhymes = new Map<string, { set: number; keys: number[] }>();
  words.forEach((word, bit) => {
    const keys = grid.keysOf(word);
    const letters = grid.lettersOf(word);
    keys.forEach((key, blank) => {
      const name = `${letters.slice(0, blank)}_${letters.slice(blank + 1)}`;
      const rhyme = rhymes.get(name) ?? { set: 0, keys: [] };
      if (keys.indexOf(key) !== keys.lastIndexOf(key) || rhyme.keys.includes(key)) return;
      rhymes.set(name, { set: rhyme.set | (1 << bit), keys: [...rhyme.keys, key] });
    });
  });
  // A pair forces one miss, which the search finds as quickly by itself.
  return [...rhymes.values()].map(({ set }) => set).filter((set) => countBits(set) > 2);
}

function isWithin(set: number, families: readonly number[]): boolean {
  return families.some((family) => (set & ~family) === 0);
}
