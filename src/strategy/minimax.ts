import { MISS, type Shelf, type WordSet } from "./shelf.js";

/** A set of this many words is one integer, with a bit for each. */
export const MAX_MINIMAX_WORDS = 32;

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

  constructor(shelf: Shelf, words: WordSet) {
    const { keyGrid, length } = shelf;
    const keys = new Set(
      [...words].flatMap((word) => [...keyGrid.subarray(word * length, (word + 1) * length)]),
    );
    this.words = words;
    this.splits = [...keys].map((key) => splitBy(shelf.answersTo(key), words));
    this.rhymes = rhymesOf(shelf, words);
  }

  /** True if all the words force the misses. False if not, or if `budget` is too little work to tell. */
  proves(misses: number, budget: number): boolean {
    this.budget = budget;
    const isProved = this.forces(this.setOf(this.words), misses);
    this.budget = Number.POSITIVE_INFINITY;
    // Giving up counts as a refutation, which must not outlive this call.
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
    if (sizeOf(set) <= misses) return false;
    if (misses <= (this.proved.get(set) ?? 0)) return true;
    for (const rhyme of this.rhymes) if (sizeOf(set & rhyme) > misses) return true;
    if (misses >= (this.refuted.get(set) ?? MAX_MINIMAX_WORDS) || this.work > this.budget) return false;
    const isForced = this.survivesEveryKey(set, misses);
    (isForced ? this.proved : this.refuted).set(set, misses);
    return isForced;
  }

  private survivesEveryKey(set: number, misses: number): boolean {
    this.work += this.splits.length;
    const useful = this.splits.filter(
      ({ holders, families }) =>
        (set & holders) !== 0 && ((set & ~holders) !== 0 || !isWithin(set, families)),
    );
    // The likeliest key refutes soonest.
    useful.sort((first, second) => sizeOf(set & second.holders) - sizeOf(set & first.holders));
    const survivors: number[] = [];
    for (const { holders, families } of useful) {
      const missed = set & ~holders;
      // More words never force fewer misses. So a set that holds a survivor survives too,
      if (survivors.some((survivor) => (survivor & ~missed) === 0)) continue;
      // and a family that forces every miss without the other words settles all the keys at once.
      if (!this.forces(missed, misses - 1))
        return families.some((family) => this.forces(set & family, misses));
      survivors.push(missed);
    }
    return useful.length > 0;
  }
}

function splitBy(answers: Int32Array, words: WordSet): Split {
  const families = new Map<number, number>();
  let holders = 0;
  words.forEach((word, bit) => {
    const answer = answers[word] as number;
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
function rhymesOf({ letterGrid, keyGrid, length }: Shelf, words: WordSet): number[] {
  const rhymes = new Map<string, { set: number; keys: number[] }>();
  words.forEach((word, bit) => {
    const keys = keyGrid.subarray(word * length, (word + 1) * length);
    const letters = [...letterGrid.subarray(word * length, (word + 1) * length)];
    keys.forEach((key, blank) => {
      const name = String(letters.with(blank, -1));
      const rhyme = rhymes.get(name) ?? { set: 0, keys: [] };
      if (keys.indexOf(key) !== keys.lastIndexOf(key) || rhyme.keys.includes(key)) return;
      rhymes.set(name, { set: rhyme.set | (1 << bit), keys: [...rhyme.keys, key] });
    });
  });
  return [...rhymes.values()].map(({ set }) => set).filter((set) => sizeOf(set) > 2);
}

function isWithin(set: number, families: readonly number[]): boolean {
  return families.some((family) => (set & ~family) === 0);
}

function sizeOf(set: number): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
