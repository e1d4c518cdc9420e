import { viewBoard } from "../core/board.js";
import { play } from "../core/game.js";
import { keyboard } from "../core/letters.js";
import { PenduError } from "../core/result.js";
import { confess, type GodGame, isUnbeatable, newGodGame, resumeGodGame } from "../strategy/god.js";
import { createLexicon } from "../strategy/lexicon.js";
import { review } from "../strategy/review.js";
import { likeliestWords, suggest } from "../strategy/solver.js";
import { loadDictionary } from "../words/dictionary.js";
import { CURATED_LEVELS, type Level, type ReadWordFile } from "../words/files.js";
import { loadLevels } from "../words/levels.js";
import { findWords } from "../words/selection.js";
import type { Alibi, Pool, Subject, Thinker } from "./subject.js";

/** How much likelier a person is to think of a word of this level than of some inflected form. */
const WEIGHTS: Readonly<Record<Level, number>> = {
  first: 600,
  easy: 600,
  medium: 200,
  hard: 50,
  dictionary: 1,
};

async function wordsOf(
  read: ReadWordFile,
  pool: Pool,
): Promise<{ words: readonly string[]; weights?: number[] }> {
  if ("words" in pool) return pool;
  if ("selection" in pool) return { words: (await findWords(read, pool.selection)).map(({ word }) => word) };
  const [curated, forms] = await Promise.all([
    loadLevels(read, pool.language, CURATED_LEVELS),
    loadDictionary(read, pool.language),
  ]);
  const words = curated.map(({ word }) => word).concat(forms);
  return { words, weights: words.map((_, index) => WEIGHTS[curated[index]?.level ?? "dictionary"]) };
}

function alibiOf(game: GodGame): Alibi {
  return {
    word: game.host.word(game.board),
    unbeatable: viewBoard(game.board).status === "playing" && isUnbeatable(game),
  };
}

/** The words may have changed since a board was saved, so that none of them fits it. */
function unlessNoWordFits<Value>(think: () => Value): Value | undefined {
  try {
    return think();
  } catch (error) {
    if (error instanceof PenduError && error.code === "no-word") return undefined;
    throw error;
  }
}

export async function createThinker(read: ReadWordFile, subject: Subject): Promise<Thinker> {
  const { pool, accents, lettersOnly } = subject;
  const { words, weights } = await wordsOf(read, pool);
  const lexicon = createLexicon(words, { accents, weights, lettersOnly });
  return {
    suggest: async (question) => suggest(lexicon, question),
    spell: async (question) => likeliestWords(lexicon, question),
    review: async (board) => review(lexicon, { board }),
    openAsGod: async (options) => ({
      ...alibiOf(newGodGame(lexicon, options)),
      keys: keyboard(words, accents, options.language),
    }),
    answerAsGod: async (seed, board, guess) =>
      unlessNoWordFits(() => alibiOf(play(resumeGodGame(lexicon, seed, board), guess).game)),
    confess: async (seed, board) => unlessNoWordFits(() => confess(resumeGodGame(lexicon, seed, board))),
  };
}
