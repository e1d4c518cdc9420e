import { seededDice } from "../core/random.js";
import type { WordGrid } from "./word-grid.js";

/**
 * One word in this many is a favourite. With more favourites, the same hard words come back game after game.
 * With fewer, God ends on easier ones.
 */
const WORDS_PER_FAVOURITE = 8;

/**
 * Tells the words that God would like to end on in one game. Against a given order of letters, one word of
 * each length is the hardest, and a God who always aimed for it would end every game alike.
 */
export function favouritesOf(grid: WordGrid, seed: string): (word: number) => boolean {
  const roll = seededDice(`${seed}/favourites`);
  const size = grid.words.length;
  const marks = new Uint8Array(size);
  // The words are dealt in turn into piles, and the seed draws one from each: even a tiny grid has a favourite.
  const piles = Math.ceil(size / WORDS_PER_FAVOURITE);
  for (let pile = 0; pile < piles; pile++) marks[pile + piles * roll(Math.ceil((size - pile) / piles))] = 1;
  return (word) => marks[word] === 1;
}
