import * as v from "valibot";
import type { Mark } from "../classroom/result.js";
import { articlesOf } from "../core/articles.js";
import { viewBoard } from "../core/board.js";
import type { WordLanguage } from "../core/language.js";
import { AIDS, type LessonOptions } from "../core/lesson.js";
import { newSeries, type Series } from "../core/series.js";
import { upgradeFirstAttempt, upgradeSecondAttempt } from "./attempt-upgrade.js";
import type { Format } from "./format.js";
import { type GameRecord, RECORD_FORMAT } from "./history.js";
import { type Round, roundSchema } from "./round.js";
import * as schemas from "./schemas.js";

export type { Mark };

/** A pupil's name or those of the teams, and when they sat down, in milliseconds. */
export interface Players {
  readonly names: readonly string[];
  readonly since: number;
}

/** What a pupil's attempt was played under, so that its result does not depend on the link that shows it. */
interface Terms {
  readonly version?: number;
  readonly title: string;
  readonly language: WordLanguage;
  readonly options: LessonOptions;
}

/** One player's rounds in one mode, from a fresh start: all that is needed to carry on after a reload. */
export interface Attempt {
  readonly id: string;
  readonly round?: Round;
  readonly series: Series;
  /** How many words each deck has given, so that none comes twice even if the level changes and back. */
  readonly dealt: Readonly<Record<string, number>>;
  /** Of the rounds before this one. `marksOf` adds this one's. */
  readonly marks: readonly Mark[];
  /** The items being played again, when not all of them. */
  readonly only?: readonly string[];
  /** Where a lesson asks who is playing. */
  readonly players?: Players;
  readonly terms?: Terms;
  /** Whether it has reached the end of its lesson, which words added later do not reopen. */
  readonly isFinished?: boolean;
  /** Saved with the last move and cleared once in the history, so that closing at once loses no game. */
  readonly unrecorded?: GameRecord;
}

export function newAttempt(id: string, seed: string, only?: readonly string[]): Attempt {
  return { id, series: newSeries(seed), dealt: {}, marks: [], only };
}

const LESSON_STATE = v.object({ item: v.string() });

/** Which of a lesson's words a round is. Nothing in the other modes. */
export function itemOf(round: Round | undefined): string | undefined {
  return v.is(LESSON_STATE, round?.state) ? round.state.item : undefined;
}

export function marksOf({ marks, round }: Attempt): readonly Mark[] {
  const item = itemOf(round);
  if (!round || item === undefined) return marks;
  const { entry, asked, helped, board } = round;
  const { status, misses } = viewBoard(board);
  if (status === "playing") return marks;
  const { writing } = board;
  const article = writing?.asksArticle ? articlesOf(entry)[0] : entry.article;
  const tried = writing && { written: writing.written ?? "", known: writing.known ?? false };
  return [
    ...marks,
    { item, word: entry.word, article, found: status === "won", misses, asked, helped, ...tried },
  ];
}

export function attemptKey(slot: string): string {
  return `game-${slot}.json`;
}

const { count, flag, text, word } = schemas;

export const resultWordFields = { item: text, word, article: v.optional(text) };

export const markSchema: v.GenericSchema<unknown, Mark> = v.object({
  ...resultWordFields,
  found: v.boolean(),
  misses: count,
  asked: v.optional(v.array(v.picklist(AIDS))),
  helped: flag,
  written: v.optional(text),
  known: flag,
});

export const ATTEMPT_FORMAT: Format<Attempt> = {
  version: 3,
  upgrades: { 1: upgradeFirstAttempt, 2: upgradeSecondAttempt },
  schema: v.object({
    id: v.string(),
    round: v.optional(roundSchema),
    series: v.object({ seed: v.string(), played: count, score: count, over: v.boolean() }),
    dealt: v.record(v.string(), count),
    marks: v.array(markSchema),
    only: v.optional(v.array(text)),
    players: v.optional(v.object({ names: v.array(text), since: count })),
    terms: v.optional(
      v.object({
        version: v.optional(count),
        title: text,
        language: schemas.wordLanguage,
        options: schemas.lessonOptions,
      }),
    ),
    isFinished: flag,
    unrecorded: v.optional(RECORD_FORMAT.schema),
  }),
};
