import { classTagOf } from "../../classroom/assignment.js";
import { addOwnList, type Class, type Pupil } from "../../classroom/class.js";
import type { List } from "../../classroom/list.js";
import { DEFAULT_LESSON_OPTIONS, toTitle } from "../../core/lesson.js";
import { changeClass } from "../../storage/class-changes.js";
import { addList } from "../../storage/saved-lists.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";

type Draft = Pick<List, "title" | "entries"> & Partial<Pick<List, "language" | "options">>;

/** Makes a list of words to revise, for a class or one of its pupils, and opens it ready to be handed out. */
export function useRevisionList(): (draft: Draft, group?: Class, pupil?: Pupil) => Promise<void> {
  const { services, language } = usePage();
  const text = useText(TABLE_TEXT);
  return async (draft, group, pupil) => {
    const id = services.randomId();
    await addList(services.vault, {
      id,
      title: toTitle(text.revisionTitle(draft.title)),
      language: draft.language ?? language,
      entries: draft.entries,
      options: draft.options ?? { ...DEFAULT_LESSON_OPTIONS, asksResults: true },
      classTag: group && classTagOf(group.id),
    });
    if (group && pupil) await changeClass(services.vault, group.id, (now) => addOwnList(now, pupil.id, id));
    location.assign(`#/lists/${id}`);
  };
}
