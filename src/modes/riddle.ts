import * as v from "valibot";
import { ACCENTED_LETTERS } from "../core/alphabets.js";
import { addTurn, type Board, newBoard, patternOf, rewind, viewBoard } from "../core/board.js";
import type { Language } from "../core/language.js";
import { cellsOf, keyOf, lettersOf, wordKey } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import { fail, ok, type Result } from "../core/result.js";
import type { Rules } from "../core/rules.js";
import { MAX_WORD_LENGTH } from "../core/word.js";
import type { Thinker } from "../session/subject.js";
import type { Format } from "../storage/format.js";
import * as schemas from "../storage/schemas.js";
import type { Vault } from "../storage/vault.js";

/** A game in which a person holds the word and the computer guesses. Places count letters only, from 0. */
export interface Riddle {
  readonly language: Language;
  readonly board: Board;
}

/** An answer that the person's word does not bear out. */
export interface Slip {
  readonly letter: string;
  readonly said: readonly number[];
  readonly actual: readonly number[];
}

export const RIDDLE_KEY = "game-riddle.json";

const RIDDLE_FORMAT: Format<Riddle> = {
  version: 1,
  schema: v.object({ language: schemas.language, board: schemas.board }),
};

export function loadRiddle(vault: Vault): Promise<Riddle | undefined> {
  return vault.tolerant().load(RIDDLE_KEY, RIDDLE_FORMAT);
}

/** Puts `next`, or nothing, in the place of the riddle `seen`, unless another tab has moved on. Gives the latest. */
export async function keepRiddle(vault: Vault, seen?: Riddle, next?: Riddle): Promise<Riddle | undefined> {
  if (next) await vault.replace(RIDDLE_KEY, RIDDLE_FORMAT, seen, next);
  else if ((await loadRiddle(vault)) === seen) await vault.remove(RIDDLE_KEY);
  return loadRiddle(vault);
}

export function isRiddleLength(length: number): boolean {
  return Number.isInteger(length) && length >= 1 && length <= MAX_WORD_LENGTH;
}

export function newRiddle(length: number, language: Language, rules: Rules): Riddle {
  return { language, board: newBoard(BLANK.repeat(length), rules) };
}

/** The accented letters that a question is also about: é, è, ê and ë for E. */
export function accentedForms({ language, board }: Riddle, letter: string): string[] {
  if (board.rules.accents === "strict") return [];
  return lettersOf(ACCENTED_LETTERS[language]).flatMap((form) =>
    keyOf(form, "fold") === letter ? form.toLowerCase() : [],
  );
}

/** Whether starting again would lose answers that the computer still needs. */
export function isUnderWay({ board }: Riddle): boolean {
  return board.turns.length > 0 && viewBoard(board).status === "playing";
}

/** Puts a letter in these places, or counts a miss when there are none. A place that is no blank is refused. */
export function answerRiddle(
  riddle: Riddle,
  letter: string,
  places: readonly number[],
): Result<Riddle, number> {
  const cells = cellsOf(patternOf(riddle.board));
  const wrongPlace = places.find((place) => cells[place] !== BLANK);
  if (wrongPlace !== undefined) return fail(wrongPlace);
  const pattern = cells.map((cell, place) => (places.includes(place) ? letter : cell)).join("");
  return ok({ ...riddle, board: addTurn(riddle.board, { guess: letter, pattern }) });
}

export function undoAnswer(riddle: Riddle): Riddle {
  return { ...riddle, board: rewind(riddle.board, Math.max(0, riddle.board.turns.length - 1)) };
}

/** Whether the word is among those that the computer knows. */
export async function isKnownWord(thinker: Thinker, { board }: Riddle, word: string): Promise<boolean> {
  const pattern = wordKey(word, board.rules.accents);
  return pattern !== "" && pattern.length <= MAX_WORD_LENGTH && (await thinker.spell({ pattern })).length > 0;
}

/** Checks every answer against the word. A word of another length gives that length instead. */
export function findSlips({ board }: Riddle, word: string): Result<Slip[], number> {
  const letters = cellsOf(wordKey(word, board.rules.accents));
  if (letters.length !== viewBoard(board).total) return fail(letters.length);
  const placesOf = (cells: string[], letter: string): number[] =>
    cells.flatMap((cell, place) => (cell === letter ? [place] : []));
  const answers = board.turns.map(({ guess, pattern }) => ({
    letter: guess,
    said: placesOf(cellsOf(pattern), guess),
    actual: placesOf(letters, guess),
  }));
  return ok(answers.filter(({ said, actual }) => said.join() !== actual.join()));
}
