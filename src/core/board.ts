import { countBlanks, isWholeWord } from "./pattern.js";
import type { Rules } from "./rules.js";

/** A question and its answer. */
export interface Turn {
  /** A key such as `E`, or the letters of a whole word. */
  readonly guess: string;
  /** The pattern after the answer: unchanged on a miss. */
  readonly pattern: string;
}

/** The try that opens a game in which the word is written first. */
interface Writing {
  readonly asksArticle?: boolean;
  /** Absent until the try, and empty for « Je ne sais pas ». */
  readonly written?: string;
  /** Whether the try was right. A wrong one is a miss. */
  readonly known?: boolean;
}

/** All that both sides know. It is the same whether the host is fair, God or a person. */
export interface Board {
  readonly rules: Rules;
  /** The pattern before the first guess. */
  readonly opening: string;
  readonly turns: readonly Turn[];
  readonly resigned: boolean;
  readonly writing?: Writing;
}

export type Status = "playing" | "won" | "lost";

/** What a player may see. */
export interface View {
  /** The word in capitals, with `_` for each letter still to find. */
  readonly pattern: string;
  /** Every letter tried, right or wrong, in order. */
  readonly tried: readonly string[];
  /** The wrong letters, in order. */
  readonly missed: readonly string[];
  /** The wrong whole words, in order. */
  readonly missedWords: readonly string[];
  /** Wrong letters and wrong words together. */
  readonly misses: number;
  /** The lives left, or `null` when there is no limit. */
  readonly lives: number | null;
  /** Progress: `found` letters of `total`. */
  readonly found: number;
  readonly total: number;
  readonly status: Status;
  /** The word as it is spelled, only once the game is over. */
  readonly word?: string;
}

export function newBoard(opening: string, rules: Rules): Board {
  return { rules, opening, turns: [], resigned: false };
}

export function addTurn(board: Board, turn: Turn): Board {
  return { ...board, turns: [...board.turns, turn] };
}

/** The board as it was after its first `count` turns. */
export function rewind(board: Board, count: number): Board {
  return { ...board, turns: board.turns.slice(0, count), resigned: false };
}

/** Giving up loses a game in progress, and changes nothing in a finished one. */
export function resignBoard(board: Board): Board {
  return viewBoard(board).status === "playing" ? { ...board, resigned: true } : board;
}

/** Whether the player has still to write the word, and so must see no blank. */
export function mustWrite({ writing, resigned }: Board): boolean {
  return writing !== undefined && writing.written === undefined && !resigned;
}

export function patternOf(board: Board): string {
  return board.turns.at(-1)?.pattern ?? board.opening;
}

/** For each turn, whether it revealed something. */
export function hitsOf({ opening, turns }: Board): boolean[] {
  return turns.map((turn, index) => turn.pattern !== (turns[index - 1]?.pattern ?? opening));
}

/** Everything here is computed from the turns, so no two fields can disagree. */
export function viewBoard(board: Board): View {
  const pattern = patternOf(board);
  const hits = hitsOf(board);
  const guesses = board.turns.map((turn) => turn.guess);
  const wrong = guesses.filter((_, index) => !hits[index]);
  const misses = wrong.length + Number(board.writing?.known === false);
  const lives = board.rules.lives === null ? null : board.rules.lives - misses;
  const total = countBlanks(board.opening);
  const found = total - countBlanks(pattern);
  const isLost = lives === 0 || board.resigned;
  return {
    pattern,
    tried: guesses.filter((guess) => !isWholeWord(guess)),
    missed: wrong.filter((guess) => !isWholeWord(guess)),
    missedWords: wrong.filter(isWholeWord),
    misses,
    lives,
    found,
    total,
    status: found === total ? "won" : isLost ? "lost" : "playing",
  };
}
