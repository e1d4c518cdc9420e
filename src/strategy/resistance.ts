import { intAt } from "./arrays.js";
import { oncePer } from "./memo.js";
import { Splitter } from "./splitter.js";
import { tallyFor } from "./tally.js";
import type { WordGrid, WordSet } from "./word-grid.js";

/** The resistance of words among which the game may not end. */
const NO_ENDING = -1;

/**
 * The most misses that a host who holds these words can inflict on a guesser who always tries the
 * likeliest key. No proof can promise more, and it is seldom far from what perfect play gives.
 * With `mayEndOn`, only games that end on such a word count. The guesser does not know which they are.
 */
export function resistance(grid: WordGrid, words: WordSet, mayEndOn?: (word: number) => boolean): number {
  const splitter = new Splitter(grid, words);

  function hasEnding(start: number, end: number): boolean {
    if (!mayEndOn) return start < end;
    for (let at = start; at < end; at++) if (mayEndOn(intAt(splitter.words, at))) return true;
    return false;
  }

  /** Never less than `floor`, which another line of play reaches already: sets that cannot beat it are skipped. */
  function mostMisses(start: number, end: number, floor: number): number {
    // N words force N − 1 misses at most.
    if (end - start - 1 <= floor || !hasEnding(start, end)) return floor;
    const [key] = splitter.bestKeys(start, end, 1);
    if (key === undefined) return Math.max(floor, 0);
    let family = splitter.split(start, end, key);
    const afterMiss = mostMisses(start, family, Math.max(floor - 1, NO_ENDING));
    let most = afterMiss === NO_ENDING ? floor : 1 + afterMiss;
    // The same bound holds for all the families still to come.
    while (end - family - 1 > most) {
      const familyEnd = splitter.familyEnd(family, end, key);
      most = mostMisses(family, familyEnd, most);
      family = familyEnd;
    }
    return most;
  }

  return mostMisses(0, words.length, mayEndOn ? NO_ENDING : 0);
}

const keysByFrequency = oncePer((grid: WordGrid) => {
  const tally = tallyFor(grid).count(Int32Array.from(grid.words.keys()));
  return [...grid.keys.values.keys()].sort(
    (first, second) => tally.wordsWith(second) - tally.wordsWith(first),
  );
});

/**
 * The resistance to a guesser who ignores the pattern, as people often do, and goes through the untried keys
 * from the commonest down. The host then does best with a word that has a rare key and few common ones.
 */
export function habitResistance(grid: WordGrid, tried: ReadonlySet<string>): (words: WordSet) => number {
  // The turn at which each key comes, or 0 for a key already tried and for a repeat within a word.
  const turns = new Int32Array(grid.keyCount + 1);
  keysByFrequency(grid)
    .filter((key) => !tried.has(grid.keyName(key)))
    .forEach((key, rank) => {
      turns[key] = rank + 1;
    });
  return (words) => {
    let most = 0;
    for (const word of words) {
      let lastTurn = 0;
      let hits = 0;
      for (let blank = 0; blank < grid.length; blank++) {
        const turn = intAt(turns, grid.distinctKeyAt(word, blank));
        if (turn > 0) hits++;
        lastTurn = Math.max(lastTurn, turn);
      }
      most = Math.max(most, lastTurn - hits);
    }
    return most;
  };
}
