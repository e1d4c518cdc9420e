import { itemsOf } from "../../classroom/assignment.js";
import type { Lesson } from "../../core/lesson.js";
import { hash } from "../../core/random.js";
import { lessonMode } from "../../modes/lesson.js";
import { type Attempt, itemOf, marksOf, newAttempt } from "../../storage/attempt.js";
import { isPlaying, type Round, replay } from "../../storage/round.js";
import { readGrade, writeGrade } from "../grade.js";

/** An attempt in the few characters that a platform keeps for a pupil: see docs/formats.md. */

const VERSION = "1";
const MAX_LENGTH = 4096;

/** Words are known by their place, which means nothing once the teacher uploads other words. */
function stampOf(items: readonly string[]): string {
  return `${VERSION}.${hash(items.join("\n")).toString(36)}`;
}

/** The word in play goes in too, or leaving would give its lives back. */
function describeRound(round: Round, items: readonly string[]): string[] {
  const { board, asked, helped } = round;
  const item = itemOf(round);
  const guesses = board.turns.map(({ guess }) => guess);
  const help = writeGrade({ found: false, misses: 0, asked, helped });
  return [String(items.indexOf(item as string)), help, guesses.join(",")];
}

export function writeBookmark(lesson: Lesson, attempt: Attempt): string {
  const items = [...itemsOf(lesson).keys()];
  const grades = new Map(marksOf(attempt).map((mark) => [mark.item, writeGrade(mark)]));
  const done = [stampOf(items), items.map((item) => grades.get(item) ?? "").join(",")];
  const { round } = attempt;
  const whole = [...done, ...(round && isPlaying(round) ? describeRound(round, items) : [])].join(";");
  return whole.length > MAX_LENGTH ? done.join(";") : whole;
}

/** The attempt that a bookmark describes: a fresh one if it is empty, damaged or for other words. */
export async function readBookmark(lesson: Lesson, bookmark: string, id: string): Promise<Attempt> {
  const items = [...itemsOf(lesson).keys()];
  const [stamp, grades = "", place, help = "", guesses = ""] = bookmark.split(";");
  if (stamp !== stampOf(items)) return newAttempt(id, id);
  const codes = grades.split(",");
  const marks = items.flatMap((item, index) => {
    const grade = readGrade(codes[index] ?? "");
    return grade ? { item, word: lesson.entries[index]?.word ?? item, ...grade } : [];
  });
  const attempt = { ...newAttempt(id, id), marks };
  const only = items.filter((_, index) => String(index) === place);
  const dealt = await lessonMode(lesson).deal({ id, attempt: { ...attempt, only }, place: 0 });
  if (!dealt) return attempt;
  const { asked, helped } = readGrade(help) ?? {};
  return { ...attempt, round: { ...dealt, asked, helped, board: replay(dealt, guesses.split(",")) } };
}
