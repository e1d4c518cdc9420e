import type { Lesson } from "../core/lesson.js";
import { keyboard, lettersOf } from "../core/letters.js";
import { hash, shuffledIndex } from "../core/random.js";
import type { Entry } from "../core/word.js";
import type { Deal, Mode, Standing } from "../session/mode.js";
import { type Attempt, marksOf } from "../storage/attempt.js";
import { isPlaying, isUntouched, newRound, type Round, replay } from "../storage/round.js";

function digest(parts: readonly unknown[]): string {
  return hash(parts.join("\n")).toString(36);
}

/** What a lesson's attempts and results are filed under. */
export function lessonId({ id, entries }: Lesson): string {
  return id ?? digest(entries.map(({ word }) => word));
}

/** Each entry under a name that survives corrections to the others: its word, numbered from its second coming. */
export function itemsOf({ entries }: Lesson): Map<string, Entry> {
  const counts = new Map<string, number>();
  return new Map(
    entries.map((entry) => {
      const count = (counts.get(entry.word) ?? 0) + 1;
      counts.set(entry.word, count);
      return [count === 1 ? entry.word : `${entry.word}_${count}`, entry];
    }),
  );
}

/** No word holds an underscore. */
export function wordOfItem(item: string): string {
  return item.replace(/_\d+$/, "");
}

/** The first release filed an attempt under this digest, or under its list's id with this digest as its deck. */
function firstReleaseName({ entries, options }: Lesson): string {
  const { shuffled, help, lives, accents } = options;
  return digest([...entries.map(({ word }) => word), shuffled, help.clue === "given", lives, accents]);
}

function withFirstLetter(round: Round): Round {
  const given = { ...round, board: replay(round, lettersOf(round.entry.word).slice(0, 1)), givenTurns: 1 };
  return isPlaying(given) ? given : round;
}

/** A teacher's words, once each. An attempt follows the lesson through corrections to its words and rules. */
export function lessonMode(lesson: Lesson, listId?: string): Mode {
  const { language, options, duel } = lesson;
  const slot = `lesson-${lessonId(lesson)}`;
  const items = itemsOf(lesson);
  const words = lesson.entries.map(({ word }) => word);
  const keys = keyboard(words, options.accents, language);

  function itemsToPlay({ only }: Attempt): string[] {
    return only ? only.filter((item) => items.has(item)) : [...items.keys()];
  }

  function roundOf(id: string, item: string, entry: Entry): Round {
    const round = newRound(options, { id, mode: duel ? "duel" : "list", language, entry, keys, item });
    return options.help.firstLetter ? withFirstLetter(round) : round;
  }

  async function deal({ id, attempt, place }: Deal): Promise<Round | undefined> {
    const done = new Set(attempt.marks.map(({ item }) => item));
    const left = itemsToPlay(attempt).filter((item) => !done.has(item));
    if (left.length === 0) return undefined;
    const index = options.shuffled ? shuffledIndex(`${attempt.series.seed}/${place}`, left.length, 0) : 0;
    const item = left[index] as string;
    return roundOf(id, item, items.get(item) as Entry);
  }

  /** A corrected clue shows at once. New rules wait for the next word, unless this one is untouched. */
  function revise(round: Round): Round | undefined {
    const { id, item = "" } = round;
    const entry = items.get(item);
    if (!entry) return round.wasLast ? round : undefined;
    if (entry === round.entry) return round;
    return isUntouched(round) ? roundOf(id, item, entry) : { ...round, entry, language };
  }

  function standing(attempt: Attempt): Standing {
    const { round } = attempt;
    const players = options.asksResults ? attempt.players : undefined;
    const marks = marksOf(attempt).filter(({ item }) => items.has(item));
    const total = round?.wasLast && !isPlaying(round) ? marks.length : itemsToPlay(attempt).length;
    const wordsWhere = (found: boolean): string[] =>
      marks.flatMap((mark) => (mark.found === found ? mark.word : []));
    const isOver = marks.length >= total;
    const progress = {
      place: marks.length + Number(isPlaying(round)),
      total,
      marks,
      found: wordsWhere(true),
      missed: wordsWhere(false),
      isUnderWay: !isOver && (marks.length > 0 || (round !== undefined && !isUntouched(round))),
      players,
    };
    return { next: isOver ? undefined : "word", isOver, progress };
  }

  async function conclude(ended: Round, attempt: Attempt): Promise<Round> {
    const round = { ...ended, wasLast: undefined };
    return standing({ ...attempt, round }).isOver ? { ...round, wasLast: true } : round;
  }

  return {
    slot,
    deck: "lesson",
    // Reasoning about a list of one word would simply give it away.
    words: words.length > 1 ? words : undefined,
    startsAtOnce: true,
    // It would reason from a list that the pupil cannot see.
    hidesReview: !duel,
    // On a shared tablet, the statistics would show one pupil's missed words to the next.
    isOffRecord: options.asksResults,
    deal,
    revise,
    conclude,
    standing,
    help: () => options.help,
    async resume(load) {
      const former = firstReleaseName(lesson);
      const inherited = await load(`lesson-${listId ?? former}`);
      const saved = (await load(slot)) ?? (inherited?.dealt[former] ? inherited : undefined);
      const progress = saved && standing(saved).progress;
      // A pupil's finished attempt is a result, which may not have been handed in yet.
      return progress?.isUnderWay || progress?.players ? saved : undefined;
    },
  };
}
