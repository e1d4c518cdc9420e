import * as v from "valibot";
import { openingOf } from "../core/pattern.js";
import { newSeries, type Series } from "../core/series.js";
import * as schemas from "./schemas.js";
import type { Format } from "./vault.js";
import { LEVELS } from "../words/files.js";
import { PARTS_OF_SPEECH } from "../words/levels.js";
import { MODES, type Round, replay } from "../session/round.js";

/** How far a lesson has got. */
export interface Run {
  readonly found: readonly string[];
  readonly missed: readonly string[];
  /** The words being played again, when not all of them. */
  readonly only?: readonly string[];
}

/** All that a session must remember to carry on after a reload. */
export interface Table {
  readonly round?: Round;
  readonly series: Series;
  /** How many words each dealer has dealt, so that none comes twice even if the level changes and back. */
  readonly dealt: Readonly<Record<string, number>>;
  readonly run: Run;
}

export function newTable(seed: string, only?: readonly string[]): Table {
  return { series: newSeries(seed), dealt: {}, run: { found: [], missed: [], only } };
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

const { count, flag, language, text, word } = schemas;

const round: v.GenericSchema<unknown, Round> = v.object({
  mode: v.picklist(MODES),
  language,
  board: schemas.board,
  entry: v.object({
    ...schemas.entryFields,
    theme: v.optional(text),
    partOfSpeech: v.optional(v.picklist(PARTS_OF_SPEECH)),
  }),
  keys: v.array(text),
  selection: v.optional(
    v.object({
      language,
      level: v.optional(v.picklist(LEVELS)),
      theme: v.optional(text),
      length: v.optional(count),
    }),
  ),
  god: v.optional(v.object({ seed: v.string(), unbeatable: v.boolean() })),
  day: v.optional(schemas.day),
  clueShown: flag,
  helped: flag,
});

export const TABLE_FORMAT: Format<Table> = {
  version: 1,
  schema: v.object({
    round: v.optional(v.pipe(round, v.check(isTruthful))),
    series: v.object({ seed: v.string(), played: count, score: count, over: v.boolean() }),
    dealt: v.record(v.string(), count),
    run: v.object({ found: v.array(word), missed: v.array(word), only: v.optional(v.array(word)) }),
  }),
};
