import * as v from "valibot";
import { type Assignment, digest, toAssignment } from "../classroom/assignment.js";
import { familyOf, familyOfList, MAX_ASSIGNED_WORDS } from "../classroom/hand-out.js";
import { chosenEntries, chosenTitle } from "../classroom/list.js";
import type { Unchecked } from "./format.js";
import * as schemas from "./schemas.js";

export function upgradeFirstList(list: Unchecked): Unchecked {
  return { ...list, options: schemas.upgradeLessonOptions(list.options) };
}

const SECOND_LIST = v.object({
  id: schemas.id,
  title: schemas.text,
  language: schemas.wordLanguage,
  entries: v.array(
    v.object({ ...schemas.entryFields, group: v.optional(schemas.text), unticked: schemas.flag }),
  ),
  options: schemas.lessonOptions,
  lessonId: v.optional(schemas.id),
});

/** Version 2 did not record what it handed out: the whole list or any of its groups may be in pupils' hands. */
export function upgradeSecondList(data: Unchecked): Unchecked {
  if (v.parse(v.array(v.unknown()), data.entries).length > MAX_ASSIGNED_WORDS) return data;
  const { id, lessonId = familyOfList(id), title, language, entries, options } = v.parse(SECOND_LIST, data);
  const groups = new Set([undefined, ...entries.map(({ group }) => group)]);
  const assignments = [...groups].map((group): Assignment => {
    const inGroup = entries.filter((entry) => group === undefined || entry.group === group);
    const lesson = {
      id: group === undefined ? lessonId : `${familyOf(lessonId)}-${digest([group])}`,
      title: chosenTitle({ title, group }),
      language,
      options,
      entries: chosenEntries({ entries: inGroup }).map(schemas.entryOf),
    };
    return { ...toAssignment(lesson), group };
  });
  return { ...data, assignments: assignments.filter(({ words }) => words.length > 0) };
}
