import type { Shelf, WordSet } from "./shelf.js";
import { Splitter } from "./splitter.js";

/**
 * The most misses that a host who holds these words can inflict on a guesser who always tries the
 * likeliest key. No proof can promise more, and it is seldom far from what perfect play gives.
 */
export function resistance(shelf: Shelf, words: WordSet): number {
  return mostMisses(new Splitter(shelf, words), 0, words.length);
}

function mostMisses(splitter: Splitter, start: number, end: number): number {
  const [key] = end - start > 1 ? splitter.bestKeys(start, end, 1) : [];
  if (key === undefined) return 0;
  let family = splitter.split(start, end, key);
  let most = family > start ? 1 + mostMisses(splitter, start, family) : 0;
  while (family < end) {
    const familyEnd = splitter.familyEnd(family, end, key);
    // N words force N − 1 misses at most.
    if (familyEnd - family - 1 > most) most = Math.max(most, mostMisses(splitter, family, familyEnd));
    family = familyEnd;
  }
  return most;
}
