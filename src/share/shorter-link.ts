import type { Lesson } from "../core/lesson.js";
import { makeFragment } from "./link.js";

/** Clues take most of a link's room. The lesson is the same one without them, and its results go to the same table. */
export function withoutClues(lesson: Lesson): Lesson {
  return { ...lesson, entries: lesson.entries.map((entry) => ({ ...entry, clue: undefined })) };
}

/** How many of a lesson's first words fit in a fragment of this length. */
export function wordsThatFit(lesson: Lesson, length: number): number {
  let [fitting, tooMany] = [0, lesson.entries.length + 1];
  while (tooMany - fitting > 1) {
    const count = Math.floor((fitting + tooMany) / 2);
    const fragment = makeFragment({ ...lesson, entries: lesson.entries.slice(0, count) });
    if (fragment.ok && fragment.value.length <= length) fitting = count;
    else tooMany = count;
  }
  return fitting;
}
