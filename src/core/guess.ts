import { type Board, patternOf, viewBoard } from "./board.js";
import { capitals, cellsOf, isLetter, keyOf, wordKey } from "./letters.js";
import { countBlanks } from "./pattern.js";
import { fail, ok, type Result } from "./result.js";

export type InvalidReason = "not-a-letter" | "ligature" | "wrong-length" | "game-over";

/** A guess that costs nothing and never reaches the host. `guess` holds the letters that were read. */
export type Refusal =
  | { readonly result: "repeat"; readonly guess: string }
  | { readonly result: "invalid"; readonly guess: string; readonly reason: InvalidReason };

/** What came of a guess. `revealed` counts the blanks that it filled. */
export type Outcome =
  { readonly result: "hit" | "miss"; readonly guess: string; readonly revealed: number } | Refusal;

const SPACE_OR_PUNCTUATION = /^[\s\p{P}ʼ`´]/u;

/** Turns what a player typed into a new guess, or says why it is refused. */
export function parseGuess(board: Board, input: unknown): Result<string, Refusal> {
  // What is no text, such as the `null` of a cancelled `prompt()`, is refused like an empty line.
  const parsed = readGuess(board, typeof input === "string" ? input.trim().normalize("NFC") : "");
  if (!parsed.ok) return parsed;
  const { accents } = board.rules;
  const key = wordKey(parsed.value, accents);
  const isRepeat = board.turns.some(({ guess }) => guess === key || wordKey(guess, accents) === key);
  return isRepeat ? fail({ result: "repeat", guess: parsed.value }) : parsed;
}

function readGuess(board: Board, typed: string): Result<string, Refusal> {
  const cells = cellsOf(capitals(typed));
  const letters = cells.filter(isLetter);
  const guess = letters.join("");
  const refuse = (reason: InvalidReason): Result<never, Refusal> =>
    fail({ result: "invalid", guess, reason });
  // A digit or a symbol is a slip, unless the word itself shows it.
  const isStray = (cell: string): boolean =>
    !isLetter(cell) && !SPACE_OR_PUNCTUATION.test(cell) && !board.opening.includes(cell);

  const { status, total } = viewBoard(board);
  if (status !== "playing") return refuse("game-over");
  if (letters.length === 0 || cells.some(isStray)) return refuse("not-a-letter");
  if (letters.length === 1) {
    return cells.length === 1 || total === 1 ? ok(keyOf(guess, board.rules.accents)) : refuse("not-a-letter");
  }
  if (cellsOf(typed).length === 1) return refuse("ligature");
  return letters.length === total ? ok(guess) : refuse("wrong-length");
}

/** What the host's answer, a new pattern, means for the guess. */
export function outcomeOf(board: Board, guess: string, answer: string): Outcome {
  const revealed = countBlanks(patternOf(board)) - countBlanks(answer);
  return { result: revealed > 0 ? "hit" : "miss", guess, revealed };
}
