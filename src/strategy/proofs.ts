import { MAX_MINIMAX_WORDS, Minimax } from "./minimax.js";
import { Neighbours } from "./neighbours.js";
import { resistance } from "./resistance.js";
import type { WordGrid, WordSet } from "./word-grid.js";

/**
 * No proof can promise more misses than `resistance` finds. Up to this many words, asking it first
 * takes less time than a search that would come to nothing.
 */
const MAX_WORDS_WEIGHED = 10_000;

// A budget is counted in work, where 1 is the time to sort one word into its group. The other steps cost about:
/** For each key that minimax tries. */
const WORK_PER_KEY_TRIED = 4;
/** For each letter of a group whose resistance is measured. */
const WORK_PER_CELL_WEIGHED = 4;
/** For each letter of a group that is set up for minimax. */
const WORK_PER_CELL_PREPARED = 100;

/** Where there is one proof there are often more, so the search for others gets this budget instead. */
const VARIETY_BUDGET = 900_000;
/** Minimax gives up on one set after trying this many keys, to leave time for other sets. */
const MAX_KEYS_TRIED = 50_000;

/**
 * Up to `count` small sets among `words` that force `misses` on any guesser, each checked by exact minimax.
 * Finding none within the budget does not mean that there is none.
 */
export function findProofs(
  grid: WordGrid,
  words: WordSet,
  misses: number,
  count: number,
  budget: number,
): Minimax[] {
  const proofs: Minimax[] = [];
  if (words.length <= MAX_WORDS_WEIGHED && resistance(grid, words) < misses) return proofs;
  const neighbours = new Neighbours(grid, words);
  let work = 0;
  const isDone = (): boolean =>
    proofs.length === count || work > (proofs.length > 0 ? VARIETY_BUDGET : budget);
  for (const free of neighbours.freeBlanks()) {
    work += words.length;
    for (const group of neighbours.groups(free, misses + 1)) {
      if (isDone()) break;
      const core = group.length > MAX_MINIMAX_WORDS ? new Neighbours(grid, group).closest() : group;
      work += (group.length + core.length) * grid.length * WORK_PER_CELL_WEIGHED;
      if (resistance(grid, core) < misses) continue;
      const minimax = new Minimax(grid, core);
      if (minimax.proves(misses, MAX_KEYS_TRIED)) proofs.push(minimax);
      work += core.length * grid.length * WORK_PER_CELL_PREPARED + minimax.work * WORK_PER_KEY_TRIED;
    }
    if (isDone()) break;
  }
  return proofs;
}
