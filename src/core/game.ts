import { addTurn, type Board, newBoard, patternOf, resignBoard, type View, viewBoard } from "./board.js";
import { type Outcome, outcomeOf, parseGuess } from "./guess.js";
import { openingOf, reveal } from "./pattern.js";
import { PenduError } from "./result.js";
import { makeRules, type Rules } from "./rules.js";
import { type Entry, parseWord, printable } from "./word.js";

/** Whoever holds the secret. The same board and guess must always get the same answer. */
export interface Host {
  /** The pattern after a valid new guess. */
  answer(board: Board, guess: string): string;
  /** A word that fits every answer on the board, as it is spelled. */
  word(board: Board): string;
  /** The theme, then the clue, where the word has them. */
  readonly clues: readonly string[];
  /** Only God has one: it settles the choices that a fair host never makes. */
  readonly seed?: string;
}

/** A game never changes: `play` returns the next one. Read it with `view`; its fields are not public. */
export interface Game {
  readonly board: Board;
  readonly host: Host;
}

/** The host that holds one word and tells the truth about it. */
export function fairHost({ word, theme, clue }: Entry): Host {
  return {
    answer: (board, guess) => reveal(word, patternOf(board), guess, board.rules.accents),
    word: () => word,
    get clues(): string[] {
      return [theme, clue].flatMap((text) => (text ? [printable(text)] : []));
    },
  };
}

/**
 * Starts a game on a word, by default with 7 lives and folded accents.
 * @throws {PenduError} when the word or the rules are impossible; `parseWord` checks without throwing.
 */
export function newGame(secret: string | Entry, rules?: Partial<Rules>): Game {
  const entry = typeof secret === "string" ? { word: secret } : secret;
  const parsed = parseWord(entry.word);
  if (!parsed.ok) throw new PenduError(parsed.problem, `this word cannot be played: ${parsed.problem}`);
  const word = parsed.value;
  return { board: newBoard(openingOf(word), makeRules(rules)), host: fairHost({ ...entry, word }) };
}

/** Guesses a letter or the whole word. A refused guess returns the same game. */
export function play<Kind extends Game>(
  game: Kind,
  input: string | null | undefined,
): Outcome & { readonly game: Kind } {
  const { board, host } = game;
  const parsed = parseGuess(board, input);
  if (!parsed.ok) return { ...parsed.problem, game };
  const guess = parsed.value;
  const pattern = host.answer(board, guess);
  return {
    ...outcomeOf(board, guess, pattern),
    game: { ...game, board: addTurn(board, { guess, pattern }) },
  };
}

/** Gives up: the game is lost. */
export function resign<Kind extends Game>(game: Kind): Kind {
  return { ...game, board: resignBoard(game.board) };
}

/** What the player may see. The word is in it only once the game is over. */
export function view(game: Game): View {
  const seen = viewBoard(game.board);
  return seen.status === "playing" ? seen : { ...seen, word: game.host.word(game.board) };
}

/** The theme, then the clue, where the word has them. Asking is free. */
export function clues(game: Game): readonly string[] {
  return game.host.clues;
}
