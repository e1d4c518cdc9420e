import { lessonId, toAssignment } from "../classroom/assignment.js";
import type { Lesson } from "../core/lesson.js";
import { addList, lessonOf, loadHomes, loadLists } from "../storage/saved-lists.js";
import type { Vault } from "../storage/vault.js";
import { makeFragment } from "./link.js";

/** The words and rules that a link carries. */
function contentOf({ title, language, entries, options }: Lesson): string {
  return JSON.stringify(makeFragment({ title, language, entries, options }));
}

/**
 * Gives the id of a list that plays this lesson: one that is here with the same words and rules, or else a new one.
 * The new one takes over the assignment, so that it can correct it, unless another list already has it.
 */
export async function recoverList(vault: Vault, lesson: Lesson, id: string): Promise<string> {
  const [home] = (await loadHomes(vault, [lessonId(lesson)])).values();
  const content = contentOf(lesson);
  const candidates = home ? [home, ...(await loadLists(vault))] : [];
  const same = candidates.find((list) => contentOf(lessonOf(list)) === content);
  if (same) return same.id;
  const { title, language, entries, options, classTag } = lesson;
  const assignments = home ? undefined : [toAssignment(lesson)];
  await addList(vault, { id, title, language, entries, options, classTag, assignments });
  return id;
}
