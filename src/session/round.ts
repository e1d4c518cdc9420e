import { type Board, newBoard, rewind, type View } from "../core/board.js";
import { fairHost, type Game, play, view } from "../core/game.js";
import type { Language } from "../core/language.js";
import { openingOf } from "../core/pattern.js";
import type { Rules } from "../core/rules.js";
import type { WordEntry } from "../words/levels.js";
import type { Selection } from "../words/selection.js";

export const MODES = ["classic", "daily", "god", "duel", "list"] as const;

export type Mode = (typeof MODES)[number];

/** One game and its circumstances, as plain data that can be saved. */
export interface Round {
  readonly mode: Mode;
  readonly language: Language;
  readonly board: Board;
  /** The secret. God swaps it before each answer, for another word that fits the board. */
  readonly entry: WordEntry;
  readonly keys: readonly string[];
  /** The built-in words that the secret comes from. */
  readonly selection?: Selection;
  readonly god?: { readonly seed: string; readonly unbeatable: boolean };
  /** The date of a daily word. */
  readonly day?: string;
  readonly clueShown?: boolean;
  /** Whether the coach named a letter. */
  readonly helped?: boolean;
}

/** What goes with a word without being the word. */
export type Hint = Pick<WordEntry, "theme" | "clue" | "partOfSpeech">;

/** All that a front end may draw. Like a `View`, it lacks the word until the game is over. */
export interface RoundView extends View {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly keys: readonly string[];
  readonly article?: string;
  /** Once asked for, and after the game. */
  readonly hint?: Hint;
  readonly helped: boolean;
  readonly unbeatable: boolean;
  readonly day?: string;
}

export function newRound(rules: Rules, setting: Omit<Round, "board">): Round {
  return { ...setting, board: newBoard(openingOf(setting.entry.word), rules) };
}

export function gameOf({ board, entry }: Round): Game {
  return { board, host: fairHost(entry) };
}

/** The board that these guesses make, played from the start against the round's word. */
export function replay(round: Round, guesses: readonly string[]): Board {
  const start = gameOf({ ...round, board: rewind(round.board, 0) });
  return guesses.reduce((game, guess) => play(game, guess).game, start).board;
}

export function viewRound(round: Round): RoundView {
  const seen = view(gameOf(round));
  const { article, theme, clue, partOfSpeech } = round.entry;
  return {
    ...seen,
    mode: round.mode,
    rules: round.board.rules,
    keys: round.keys,
    article,
    hint: round.clueShown || seen.status !== "playing" ? { theme, clue, partOfSpeech } : undefined,
    helped: round.helped ?? false,
    unbeatable: round.god?.unbeatable ?? false,
    day: round.day,
  };
}
