import { oncePer } from "./memo.js";
import type { Shelf, WordSet } from "./shelf.js";
import { Splitter } from "./splitter.js";

/**
 * The most misses that a host who holds these words can inflict on a guesser who always tries the
 * likeliest key. No proof can promise more, and it is seldom far from what perfect play gives.
 */
export function resistance(shelf: Shelf, words: WordSet): number {
  return mostMisses(new Splitter(shelf, words), 0, words.length, 0);
}

/** Never less than `floor`, which some other line of play reaches already: sets that cannot beat it are skipped. */
function mostMisses(splitter: Splitter, start: number, end: number, floor: number): number {
  // N words force N − 1 misses at most.
  if (end - start - 1 <= floor) return floor;
  const [key] = splitter.bestKeys(start, end, 1);
  if (key === undefined) return floor;
  let family = splitter.split(start, end, key);
  let most = family > start ? 1 + mostMisses(splitter, start, family, Math.max(floor - 1, 0)) : floor;
  while (family < end) {
    const familyEnd = splitter.familyEnd(family, end, key);
    most = mostMisses(splitter, family, familyEnd, most);
    family = familyEnd;
  }
  return most;
}

const keysByFrequency = oncePer((shelf: Shelf) => {
  const everyWord = new Int32Array(shelf.words.length).map((_, word) => word);
  const { keyCounts } = new Splitter(shelf, everyWord).tally(0, everyWord.length);
  return [...shelf.keys.keys()].sort(
    (first, second) => (keyCounts[second] as number) - (keyCounts[first] as number),
  );
});

/**
 * The resistance to a guesser who ignores the pattern, as people often do, and goes through the untried keys
 * from the commonest down. The host then does best with a word that has a rare key and few common ones.
 */
export function habitResistance(shelf: Shelf, tried: ReadonlySet<string>): (words: WordSet) => number {
  const { distinctKeyGrid, keys, length } = shelf;
  // The turn at which each key comes, or 0 for one that never will.
  const turns = new Int32Array(keys.length + 1);
  keysByFrequency(shelf)
    .filter((key) => !tried.has(keys[key] as string))
    .forEach((key, rank) => {
      turns[key] = rank + 1;
    });
  return (words) => {
    let most = 0;
    for (const word of words) {
      let lastTurn = 0;
      let hits = 0;
      for (let cell = word * length; cell < (word + 1) * length; cell++) {
        const turn = turns[distinctKeyGrid[cell] as number] as number;
        if (turn > 0) hits++;
        lastTurn = Math.max(lastTurn, turn);
      }
      most = Math.max(most, lastTurn - hits);
    }
    return most;
  };
}
