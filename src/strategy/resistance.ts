import { intAt } from "./arrays.js";
import { oncePer } from "./memo.js";
import { Splitter } from "./splitter.js";
import { tallyFor } from "./tally.js";
import type { WordGrid, WordSet } from "./word-grid.js";

/**
 * The most misses that a host who holds these words can inflict on a guesser who always tries the
 * likeliest key. No proof can promise more, and it is seldom far from what perfect play gives.
 */
export function resistance(grid: WordGrid, words: WordSet): number {
  return mostMisses(new Splitter(grid, words), 0, words.length, 0);
}

/** Never less than `floor`, which some other line of play reaches already: sets that cannot beat it are skipped. */
function mostMisses(splitter: Splitter, start: number, end: number, floor: number): number {
  // N words force N − 1 misses at most.
  if (end - start - 1 <= floor) return floor;
  const [key] = splitter.bestKeys(start, end, 1);
  if (key === undefined) return floor;
  let family = splitter.split(start, end, key);
  let most = family > start ? 1 + mostMisses(splitter, start, family, Math.max(floor - 1, 0)) : floor;
  // The same bound holds for all the families still to come.
  while (end - family - 1 > most) {
    const familyEnd = splitter.familyEnd(family, end, key);
    most = mostMisses(splitter, family, familyEnd, most);
    family = familyEnd;
  }
  return most;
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
