import { addTurn, type Board, viewBoard } from "../core/board.js";
import { keyboard } from "../core/letters.js";
import { confess, godHost, isUnbeatable, newGodGame } from "../strategy/god.js";
import { createLexicon } from "../strategy/lexicon.js";
import { review } from "../strategy/review.js";
import { suggest } from "../strategy/solver.js";
import { loadDictionary } from "../words/dictionary.js";
import { CURATED_LEVELS, type Level, type ReadWordFile } from "../words/files.js";
import { loadLevels } from "../words/levels.js";
import { selectWords } from "./deck.js";
import type { Alibi, Pool, Subject, Thinker } from "./subject.js";

/** How much likelier a person is to think of a word of this level than of some inflected form. */
const WEIGHTS: Readonly<Record<Level, number>> = { easy: 600, medium: 200, hard: 50, dictionary: 1 };

async function wordsOf(
  read: ReadWordFile,
  pool: Pool,
): Promise<{ words: readonly string[]; weights?: number[] }> {
  if ("words" in pool) return pool;
  if ("selection" in pool)
    return { words: (await selectWords(read, pool.selection)).map(({ word }) => word) };
  const [curated, forms] = await Promise.all([
    loadLevels(read, pool.language, CURATED_LEVELS),
    loadDictionary(read, pool.language),
  ]);
  const words = curated.map(({ word }) => word).concat(forms);
  return { words, weights: words.map((_, index) => WEIGHTS[curated[index]?.level ?? "dictionary"]) };
}

export async function createThinker(read: ReadWordFile, subject: Subject): Promise<Thinker> {
  const { pool, accents, lettersOnly } = subject;
  const { words, weights } = await wordsOf(read, pool);
  const lexicon = createLexicon(words, { accents, weights, lettersOnly });
  const alibi = (seed: string, board: Board): Alibi => ({
    word: godHost(lexicon, seed).word(board),
    unbeatable: viewBoard(board).status === "playing" && isUnbeatable(lexicon, seed, board),
  });
  return {
    suggest: async (question) => suggest(lexicon, question),
    review: async (board) => review(lexicon, board),
    openAsGod: async (options) => ({
      ...alibi(options.seed, newGodGame(lexicon, options).board),
      keys: keyboard(words, accents),
    }),
    async answerAsGod(seed: string, board: Board, guess: string): Promise<Alibi | undefined> {
      if (!confess(lexicon, seed, board).remaining.at(-1)) return undefined;
      return alibi(seed, addTurn(board, { guess, pattern: godHost(lexicon, seed).answer(board, guess) }));
    },
    confess: async (seed, board) => confess(lexicon, seed, board),
  };
}
