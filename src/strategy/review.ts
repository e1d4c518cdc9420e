import { hitsOf, rewind, viewBoard } from "../core/board.js";
import type { Game } from "../core/game.js";
import { wordKey } from "../core/letters.js";
import { isWholeWord } from "../core/pattern.js";
import { likelyCandidates, readQuestion } from "./candidates.js";
import type { Lexicon } from "./lexicon.js";
import { suggest } from "./solver.js";
import { MISS, type WordGrid, type WordSet } from "./word-grid.js";

export interface ReviewStep {
  readonly guess: string;
  readonly hit: boolean;
  /** The known words that still fitted before the guess. */
  readonly candidates: number;
  /** The chance that the guess had, from 0 to 1, or `null` with no candidate. */
  readonly chance: number | null;
  /** The solver's letter. */
  readonly best: string | undefined;
}

/** Each guess of a game, judged only on what the player knew at the time. */
export function review(lexicon: Lexicon, { board }: Pick<Game, "board">): ReviewStep[] {
  const hits = hitsOf(board);
  return board.turns.map(({ guess }, turn) => {
    const before = viewBoard(rewind(board, turn));
    const facts = readQuestion(lexicon, before);
    const { grid } = facts;
    const words = likelyCandidates(facts);
    const rightWords = isWholeWord(guess)
      ? spelledLike(lexicon, grid, words, guess)
      : holding(grid, words, guess);
    return {
      guess,
      hit: hits[turn] === true,
      candidates: words.length,
      chance: words.length === 0 ? null : grid.totalWeight(rightWords) / grid.totalWeight(words),
      best: suggest(lexicon, before)?.letter,
    };
  });
}

function holding(grid: WordGrid, words: WordSet, guess: string): WordSet {
  const key = grid.keys.find(guess);
  return words.filter((word) => key !== undefined && grid.answersTo(key)[word] !== MISS);
}

function spelledLike({ accents }: Lexicon, grid: WordGrid, words: WordSet, guess: string): WordSet {
  const key = wordKey(guess, accents);
  return words.filter((word) => wordKey(grid.spell(word), accents) === key);
}
