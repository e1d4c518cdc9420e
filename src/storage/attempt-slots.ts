import { digest, lessonId } from "../classroom/assignment.js";
import type { Lesson } from "../core/lesson.js";
import type { Attempt } from "./attempt.js";

export function lessonSlot(lesson: Lesson): string {
  return `lesson-${lessonId(lesson)}`;
}

/**
 * The attempt at a lesson, wherever it was saved. The first release filed it under a digest of the words and
 * rules, or under its list's id with that digest as its deck.
 */
export async function findLessonAttempt(
  load: (slot: string) => Promise<Attempt | undefined>,
  lesson: Lesson,
  listId?: string,
): Promise<Attempt | undefined> {
  const saved = await load(lessonSlot(lesson));
  if (saved) return saved;
  const { shuffled, help, lives, accents } = lesson.options;
  const former = digest([
    ...lesson.entries.map(({ word }) => word),
    shuffled,
    help.clue === "given",
    lives,
    accents,
  ]);
  const inherited = await load(`lesson-${listId ?? former}`);
  return inherited?.dealt[former] ? inherited : undefined;
}
