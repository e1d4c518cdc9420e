import * as v from "valibot";
import { type Board, newBoard, rewind, viewBoard } from "../core/board.js";
import { fairHost, type Game, play } from "../core/game.js";
import type { WordLanguage } from "../core/language.js";
import { AIDS, type Aid, type Help } from "../core/lesson.js";
import { accentsIn } from "../core/letters.js";
import { openingOf } from "../core/pattern.js";
import type { Rules } from "../core/rules.js";
import { PARTS_OF_SPEECH, type WordEntry } from "../words/levels.js";
import type { Selection } from "../words/selection.js";
import type { Unchecked } from "./format.js";
import { type GameRecord, MODE_NAMES, type ModeName, needsPractice } from "./history.js";
import * as schemas from "./schemas.js";
import { selectionSchema } from "./selection-schema.js";

/** One word being played, with its circumstances, as plain data that can be saved. */
export interface Round {
  /** Its record takes this id, so that it counts once however many tabs finish it. */
  readonly id: string;
  readonly mode: ModeName;
  readonly language: WordLanguage;
  readonly board: Board;
  /** The secret. A mode may swap it before each answer, for another word that fits the board. */
  readonly entry: WordEntry;
  readonly keys: readonly string[];
  /** The built-in words that the secret comes from. */
  readonly selection?: Selection;
  /** What its mode alone needs to remember, as plain data. The mode checks it when it reads it. */
  readonly state?: unknown;
  /** How many of the first turns were played for the player. */
  readonly givenTurns?: number;
  readonly asked?: readonly Aid[];
  readonly helped?: boolean;
  /** The letter that « Coup de pouce » named last. */
  readonly nudge?: string;
}

/** Rules, and whether the word is written first. A lesson's options will do. */
export interface RoundRules extends Rules {
  readonly help?: Pick<Help, "write" | "article">;
}

export function newRound({ lives, accents, help }: RoundRules, setting: Omit<Round, "board">): Round {
  const board = newBoard(openingOf(setting.entry.word), {
    lives,
    accents: accentsIn(setting.language, accents),
  });
  return { ...setting, board: help?.write ? { ...board, writing: { asksArticle: help.article } } : board };
}

export function gameOf({ board, entry }: Round): Game {
  return { board, host: fairHost(entry) };
}

export function isPlaying(round: Round | undefined): boolean {
  return round !== undefined && viewBoard(round.board).status === "playing";
}

/** Whether the player has done nothing yet, so that dealing again would take nothing from them. */
export function isUntouched({ board, givenTurns = 0, asked, helped }: Round): boolean {
  const hasMoved = board.turns.length > givenTurns || board.writing?.written !== undefined;
  return !hasMoved && !board.resigned && !asked && !helped;
}

/** The board that these guesses make, played from the start against the round's word. Its try stays. */
export function replay(round: Round, guesses: readonly string[]): Board {
  const { writing, ...unwritten } = rewind(round.board, 0);
  const start = gameOf({ ...round, board: unwritten });
  const { board } = guesses.reduce((game, guess) => play(game, guess).game, start);
  return writing ? { ...board, writing } : board;
}

export function recordOf(round: Round, end: Date, day?: string): GameRecord {
  const { id, mode, language, entry, board, helped, asked } = round;
  const { status, misses } = viewBoard(board);
  const record = {
    id,
    at: end.getTime(),
    mode,
    language,
    word: entry.word,
    article: entry.article,
    guesses: board.turns.map(({ guess }) => guess).join(" "),
    won: status === "won",
    misses,
    helped,
    clueAsked: asked && true,
    day,
    written: board.writing?.written,
    known: board.writing && board.writing.known === true,
  };
  return needsPractice(record) ? { ...record, ...schemas.entryOf(entry) } : record;
}

/** Whether the saved answers are those that the saved word gives. */
function isTruthful(round: Round): boolean {
  const { board, entry } = round;
  const guesses = board.turns.map(({ guess }) => guess);
  return (
    board.opening === openingOf(entry.word) &&
    JSON.stringify(replay(round, guesses).turns) === JSON.stringify(board.turns)
  );
}

const { count, flag, text } = schemas;

const anyRound: v.GenericSchema<unknown, Round> = v.object({
  id: v.string(),
  mode: v.picklist(MODE_NAMES),
  language: schemas.wordLanguage,
  board: schemas.board,
  entry: v.object({ ...schemas.entryFields, partOfSpeech: v.optional(v.picklist(PARTS_OF_SPEECH)) }),
  keys: v.array(text),
  selection: v.optional(selectionSchema),
  state: v.optional(v.unknown()),
  givenTurns: v.optional(count),
  asked: v.optional(v.array(v.picklist(AIDS))),
  helped: flag,
  nudge: v.optional(text),
});

export const roundSchema: v.GenericSchema<unknown, Round> = v.pipe(anyRound, v.check(isTruthful));

/** In version 2 of an attempt, a round had a field for each mode's own data. */
export function upgradeRound({ god, day, ...round }: Unchecked): Unchecked {
  return { state: day ? { day } : god, ...round };
}
