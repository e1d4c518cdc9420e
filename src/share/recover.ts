import type { Lesson } from "../core/lesson.js";
import { lessonId } from "../modes/lesson.js";
import { addList, lessonOf, loadLists } from "../storage/saved-lists.js";
import type { Vault } from "../storage/vault.js";
import { makeFragment } from "./link.js";
import { lessonsOf } from "./results/inbox.js";

/** All that a link carries of a lesson, but for the language of the page that made it. */
function contentOf(lesson: Lesson): string {
  return JSON.stringify(makeFragment({ ...lesson, interfaceLanguage: undefined }));
}

/**
 * Gives the id of a list that plays this lesson: the one that it came from if that is here unchanged, or else a
 * new one. The new one receives the lesson's results, unless another list already does.
 */
export async function recoverList(vault: Vault, lesson: Lesson, id: string): Promise<string> {
  const handedOut = { ...lesson, id: lessonId(lesson) };
  const lists = await loadLists(vault);
  const original = lists.find((list) => {
    const given = lessonOf(list);
    return given.id === handedOut.id && contentOf(given) === contentOf(handedOut);
  });
  if (original) return original.id;
  const hasHome = lists.flatMap(lessonsOf).some((other) => other.id === handedOut.id);
  const { title, language, entries, options } = lesson;
  await addList(vault, {
    id,
    title,
    language,
    entries,
    options,
    lessonId: hasHome ? undefined : handedOut.id,
  });
  return id;
}
