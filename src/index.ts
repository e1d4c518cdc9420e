/** The public library: see docs/library.md. Whatever is exported here stays in every later release. */

export type { Status, View } from "./core/board.js";
export { clues, type Game, newGame, play, resign, view } from "./core/game.js";
export type { InvalidReason, Outcome } from "./core/guess.js";
export { type Accents, keyboard } from "./core/letters.js";
export { type ErrorCode, PenduError, type Result } from "./core/result.js";
export type { Rules } from "./core/rules.js";
export { type SavedGame, saveGame } from "./core/save.js";
export { newSeries, nextWord, type Series, scoreGame } from "./core/series.js";
export { type Entry, parseWord, type WordProblem } from "./core/word.js";
export type { Question } from "./strategy/candidates.js";
export {
  type Confession,
  confess,
  type GodGame,
  type GodOptions,
  isUnbeatable,
  newGodGame,
} from "./strategy/god.js";
export { createLexicon, type Lexicon, type LexiconOptions } from "./strategy/lexicon.js";
export { restoreGame } from "./strategy/restore.js";
export { type ReviewStep, review } from "./strategy/review.js";
export { type Advice, suggest } from "./strategy/solver.js";
export { drawing } from "./text/gallows.js";
