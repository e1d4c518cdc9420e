import { viewBoard } from "../core/board.js";
import type { Game } from "../core/game.js";
import { PenduError } from "../core/result.js";
import { parseSave, replaySave } from "../core/save.js";
import { exactCandidates, readQuestion } from "./candidates.js";
import { resumeGodGame } from "./god.js";
import type { Lexicon } from "./lexicon.js";

/**
 * The game that `saveGame` saved. A game against God needs its lexicon again; a fair one ignores it.
 * @throws {PenduError} when the data is damaged or from a later release, or the lexicon does not fit.
 */
export function restoreGame(data: unknown, lexicon?: Lexicon): Game {
  const saved = parseSave(data);
  const game = replaySave(saved);
  if (saved.seed === undefined) return game;
  if (lexicon?.accents !== saved.accents) {
    throw new PenduError(
      "wrong-lexicon",
      `this game against God needs a lexicon with accents "${saved.accents}"`,
    );
  }
  if (exactCandidates(readQuestion(lexicon, viewBoard(game.board))).length === 0) {
    throw new PenduError("wrong-lexicon", "no word of this lexicon fits the answers that God gave");
  }
  return resumeGodGame(lexicon, saved.seed, game.board);
}
