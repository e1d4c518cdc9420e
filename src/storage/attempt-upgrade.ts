import * as v from "valibot";
import type { Unchecked } from "./format.js";
import { upgradeRound } from "./round.js";

const words = v.array(v.string());

/** The parts of version 1 that change. */
const FIRST_ATTEMPT = v.looseObject({
  series: v.looseObject({ seed: v.string(), played: v.number() }),
  dealt: v.record(v.string(), v.number()),
  run: v.object({ found: words, missed: words, only: v.optional(words) }),
  round: v.optional(
    v.looseObject({
      mode: v.string(),
      language: v.string(),
      entry: v.looseObject({ word: v.string() }),
      day: v.optional(v.string()),
      clueShown: v.optional(v.boolean()),
    }),
  ),
});

/** Version 1 had no ids, and kept of a lesson's words only whether they were found. */
export function upgradeFirstAttempt(data: Unchecked): Unchecked {
  const { run, round, series, dealt } = v.parse(FIRST_ATTEMPT, data);
  // A friend's link was a lesson of one word, unlike a word typed on the spot.
  const isLesson = round?.mode === "list" || (round?.mode === "duel" && !("word" in dealt));
  const item = isLesson ? round.entry.word : undefined;
  const marks = [...run.found, ...run.missed]
    .filter((word) => word !== item)
    .map((word) => ({ item: word, word, found: run.found.includes(word), misses: 0 }));
  return {
    id: series.seed,
    series,
    dealt,
    marks,
    only: run.only,
    round: round && {
      ...round,
      // Every tab that upgrades this game must give it the same id.
      id: round.day ? `daily-${round.language}-${round.day}` : `${series.seed}-${series.played}`,
      item,
      asked: round.clueShown ? ["clue"] : undefined,
    },
  };
}

/** Version 2 kept a lesson's own fields in the round. */
export function upgradeSecondAttempt(data: Unchecked): Unchecked {
  if (data.round === undefined) return data;
  const { item, wasLast, ...round } = v.parse(v.looseObject({}), data.round);
  return { ...data, isFinished: wasLast, round: upgradeRound(item ? { ...round, state: { item } } : round) };
}
