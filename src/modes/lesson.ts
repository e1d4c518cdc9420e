import { itemsOf, lessonId } from "../classroom/assignment.js";
import type { PupilResult } from "../classroom/result.js";
import type { Lesson, LessonOptions } from "../core/lesson.js";
import { keyboard, lettersOf } from "../core/letters.js";
import { shuffledIndex } from "../core/random.js";
import type { Entry } from "../core/word.js";
import type { Deal, Mode, Standing } from "../session/mode.js";
import { type Attempt, itemOf, marksOf } from "../storage/attempt.js";
import { findLessonAttempt, lessonSlot } from "../storage/attempt-slots.js";
import { isPlaying, isUntouched, newRound, type Round, replay } from "../storage/round.js";

interface LessonMode extends Mode {
  settle(attempt: Attempt): Attempt;
  /** An attempt that was saved, perhaps under another version, as it goes on under this one. */
  corrected(attempt: Attempt): Attempt;
}

type Items = ReadonlyMap<string, Entry>;

/** The words that have no mark yet, in the lesson's order. */
function wordsLeft(items: Items, attempt: Attempt): Items {
  const { round, only, isFinished } = attempt;
  if (isFinished) return new Map();
  const left = new Map(only ? [...items].filter(([item]) => only.includes(item)) : items);
  // The word in play may have been dealt in another tab, from another version of the lesson.
  if (round && isPlaying(round)) left.set(itemOf(round) ?? round.entry.word, round.entry);
  for (const { item } of marksOf(attempt)) left.delete(item);
  return left;
}

/** Whether anything was played, which starting again would lose. */
export function hasBegun({ marks, round }: Attempt): boolean {
  return marks.length > 0 || (round !== undefined && !isUntouched(round));
}

/** What a pupil hands in. Nothing until they have given their name and ended a word. */
export function resultOf(lesson: Lesson, attempt: Attempt): PupilResult | undefined {
  const { id, players, terms } = attempt;
  const name = players?.names[0];
  const marks = marksOf(attempt);
  if (!players || !name || marks.length === 0) return undefined;
  return {
    id,
    assignmentId: lessonId(lesson),
    assignmentVersion: terms?.version,
    title: (terms ?? lesson).title,
    language: terms?.language,
    options: terms?.options,
    name,
    at: players.since,
    marks,
    left: [...wordsLeft(itemsOf(lesson), attempt)].map(([item, { word, article }]) => ({
      item,
      word,
      article,
    })),
  };
}

function withFirstLetter(round: Round): Round {
  const given = { ...round, board: replay(round, lettersOf(round.entry.word).slice(0, 1)), givenTurns: 1 };
  return isPlaying(given) ? given : round;
}

/**
 * A teacher's words, once each. An attempt keeps the words that it has played and takes the others from the
 * version that is opened. A finished attempt never changes.
 */
export function lessonMode(lesson: Lesson, listId?: string): LessonMode {
  const { version, title, language, options, duel } = lesson;
  const items = itemsOf(lesson);
  const words = lesson.entries.map(({ word }) => word);

  function rulesOf({ terms }: Attempt): LessonOptions {
    return terms?.options ?? options;
  }

  function roundOf(id: string, item: string, entry: Entry, rules: LessonOptions): Round {
    const keys = keyboard(words, rules.accents, language);
    const round = newRound(rules, {
      id,
      mode: duel ? "duel" : "list",
      language,
      entry,
      keys,
      state: { item },
    });
    return rules.help.firstLetter ? withFirstLetter(round) : round;
  }

  async function deal({ id, attempt, place }: Deal): Promise<Round | undefined> {
    const left = [...wordsLeft(items, attempt)];
    if (left.length === 0) return undefined;
    const rules = rulesOf(attempt);
    const index = rules.shuffled ? shuffledIndex(`${attempt.series.seed}/${place}`, left.length, 0) : 0;
    return roundOf(id, ...(left[index] as [string, Entry]), rules);
  }

  /** A corrected clue shows at once. A word that was respelled or removed is dealt again. */
  function correctedRound(round: Round, rules: LessonOptions): Round | undefined {
    const item = itemOf(round) ?? "";
    const entry = items.get(item);
    if (entry?.word !== round.entry.word) return undefined;
    return isUntouched(round) ? roundOf(round.id, item, entry, rules) : { ...round, entry };
  }

  /** A pupil keeps the rules that they began with, so that one set of rules describes their result. */
  function corrected(attempt: Attempt): Attempt {
    const { round, isFinished } = attempt;
    if (isFinished) return attempt;
    const rules = hasBegun(attempt) ? rulesOf(attempt) : options;
    const terms = attempt.terms && { version, title, language, options: rules };
    // If none of the words being replayed is left, the whole lesson is played instead.
    const only =
      attempt.marks.length > 0 || attempt.only?.some((item) => items.has(item)) ? attempt.only : undefined;
    return {
      ...attempt,
      terms,
      only,
      round: round && isPlaying(round) ? correctedRound(round, rules) : round,
    };
  }

  function settle(attempt: Attempt): Attempt {
    const { players, terms, isFinished } = attempt;
    if (isFinished) return attempt;
    const needsTerms = options.asksResults && players && !terms;
    const known = needsTerms ? { ...attempt, terms: { version, title, language, options } } : attempt;
    return isPlaying(known.round) || wordsLeft(items, known).size > 0
      ? known
      : { ...known, isFinished: true };
  }

  function standing(attempt: Attempt): Standing {
    const marks = marksOf(attempt);
    const wordsWhere = (found: boolean): string[] =>
      marks.flatMap((mark) => (mark.found === found ? mark.word : []));
    const left = wordsLeft(items, attempt).size;
    const progress = {
      place: marks.length + Number(isPlaying(attempt.round)),
      total: marks.length + left,
      marks,
      found: wordsWhere(true),
      missed: wordsWhere(false),
      isUnderWay: left > 0 && hasBegun(attempt),
      players: attempt.players,
    };
    return { next: left > 0 ? "word" : undefined, isOver: left === 0, progress };
  }

  return {
    slot: lessonSlot(lesson),
    deck: "lesson",
    // Reasoning about a list of one word would simply give it away.
    words: words.length > 1 ? words : undefined,
    startsAtOnce: true,
    // It would reason from a list that the pupil cannot see.
    hidesReview: !duel,
    // On a shared tablet, the statistics would show one pupil's missed words to the next.
    isOffRecord: options.asksResults,
    deal,
    settle,
    corrected,
    standing,
    help: (_, attempt) => rulesOf(attempt).help,
    // Corrections are made on arriving only, or two tabs with two versions would undo each other's for ever.
    async resume(load) {
      const saved = await findLessonAttempt(load, lesson, listId);
      return saved && corrected(saved);
    },
  };
}
