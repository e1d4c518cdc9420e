import { itemsOf } from "../../classroom/assignment.js";
import type { Mark } from "../../classroom/result.js";
import type { Lesson } from "../../core/lesson.js";
import { hash } from "../../core/random.js";
import { write } from "../../core/writing.js";
import { lessonMode } from "../../modes/lesson.js";
import { type Attempt, itemOf, marksOf, newAttempt } from "../../storage/attempt.js";
import { isPlaying, type Round, replay } from "../../storage/round.js";
import { type Grade, readGrade, writeGrade } from "../grade.js";

/**
 * An attempt in the few characters that a platform keeps for a pupil:
 * `VERSION.STAMP;GRADES;PLACE;HELP;GUESSES;TAGS;TRY`. Version 1 ended at the guesses.
 */

const VERSION = 2;
const MAX_LENGTH = 4096;
/** One digit in base 36, so that a thousand grades always fit. */
const MAX_MISSES = 35;
const TAG_LENGTH = 4;

/** Where a pupil was. */
export interface Resumed extends Attempt {
  /** The mark that they finished with, whatever has been done to the words since. */
  readonly finalScore?: number;
}

/** Tells whether the words are still those, in that order. */
function stampOf(items: readonly string[]): string {
  return hash(items.join("\n")).toString(36);
}

/** Finds a word again once the teacher has added, removed or moved others. */
function tagOf(item: string): string {
  return hash(item).toString(36).padStart(TAG_LENGTH, "0").slice(-TAG_LENGTH);
}

/** Known, where the word was written first, and otherwise found. */
export function isRight({ known, found }: Grade): boolean {
  return known ?? found;
}

/** Out of 100 and rounded down, so that 100 means every word. */
export function scoreOf(grades: readonly Grade[], total: number): number {
  return Math.floor((100 * grades.filter(isRight).length) / total);
}

/** The word in play goes in too, or leaving would give its lives back. */
function describeRound(round: Round, items: readonly string[]): string[] {
  const { board, asked, helped } = round;
  const help = writeGrade({ found: false, misses: 0, asked, helped, known: board.writing?.known });
  return [String(items.indexOf(itemOf(round) ?? "")), help, board.turns.map(({ guess }) => guess).join(",")];
}

export function writeBookmark(lesson: Lesson, attempt: Attempt): string {
  const items = [...itemsOf(lesson).keys()];
  const grades = new Map(
    marksOf(attempt).map((mark) => [
      mark.item,
      writeGrade({ ...mark, misses: Math.min(mark.misses, MAX_MISSES) }),
    ]),
  );
  const done = `${VERSION}.${stampOf(items)};${items.map((item) => grades.get(item) ?? "").join(",")}`;
  const round = isPlaying(attempt.round) ? attempt.round : undefined;
  const inPlay = round ? describeRound(round, items) : ["", "", ""];
  const withTags = (tags: string): string =>
    [done, ...inPlay, tags, round?.board.writing?.written ?? ""].join(";");
  const fullestFirst = [withTags(items.map(tagOf).join("")), withTags("")];
  return fullestFirst.find(({ length }) => length <= MAX_LENGTH) ?? done;
}

/** For each of a bookmark's places, the item that it stands for in this lesson, if that is still there. */
function itemsByPlace(items: readonly string[], stamp: string, tags: string): (string | undefined)[] {
  if (stamp === stampOf(items)) return [...items];
  const byTag = new Map(items.map((item) => [tagOf(item), item]));
  return (tags.match(new RegExp(`.{${TAG_LENGTH}}`, "g")) ?? []).map((tag) => byTag.get(tag));
}

/** With a quarter of its words left, or fewer, a lesson is another. Where tags are lacking, only sizes can tell. */
function isSameLesson(places: readonly (string | undefined)[], sizeBefore: number, size: number): boolean {
  if (places.length === 0) return Math.abs(size - sizeBefore) <= 1;
  return 4 * places.filter(Boolean).length > sizeBefore;
}

/**
 * The attempt that a bookmark describes: a fresh one if it is empty, damaged or for another lesson,
 * and nothing if a later release wrote it.
 */
export async function readBookmark(
  lesson: Lesson,
  bookmark: string,
  id: string,
): Promise<Resumed | undefined> {
  const entries = itemsOf(lesson);
  const [head = "", codes = "", place = "", help = "", guesses = "", tags = "", ...tried] =
    bookmark.split(";");
  const [version, stamp = ""] = head.split(".");
  if (Number(version) > VERSION) return undefined;
  const grades = codes.split(",").map(readGrade);
  const places = itemsByPlace([...entries.keys()], stamp, tags);
  if (!isSameLesson(places, grades.length, entries.size)) return newAttempt(id, id);
  const marks = places.flatMap((item = "", index): Mark[] => {
    const [entry, grade] = [entries.get(item), grades[index]];
    return entry && grade ? [{ item, word: entry.word, article: entry.article, ...grade }] : [];
  });
  const attempt = { ...newAttempt(id, id), marks };
  if (grades.length >= places.length && grades.every((grade) => grade !== undefined))
    return { ...attempt, isFinished: true, finalScore: scoreOf(grades, grades.length) };

  const only = places.flatMap((item, index) => (item && String(index) === place ? item : []));
  const dealt = await lessonMode(lesson).deal({ id, attempt: { ...attempt, only }, place: 0 });
  if (!dealt) return attempt;
  const { asked, helped, known } = readGrade(help) ?? {};
  const guessed = replay(dealt, guesses.split(","));
  // A pupil who has seen the blanks is not asked to write the word, even if the lesson has since come to ask it.
  const hasTried = guessed.writing && (known === false || guessed.turns.length > (dealt.givenTurns ?? 0));
  const board = hasTried ? write(guessed, dealt.entry, tried.join(";")) : guessed;
  return { ...attempt, round: { ...dealt, asked, helped, board } };
}
