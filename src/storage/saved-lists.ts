import * as v from "valibot";
import { type Assignment, toLesson } from "../classroom/assignment.js";
import { familyOf, familyOfList, planOf, withAssignment } from "../classroom/hand-out.js";
import type { List } from "../classroom/list.js";
import type { Lesson } from "../core/lesson.js";
import { DOUBTS } from "../lists/doubts.js";
import type { Format } from "./format.js";
import { upgradeFirstList, upgradeSecondList } from "./list-upgrade.js";
import * as schemas from "./schemas.js";
import { selectionSchema } from "./selection-schema.js";
import type { Updated, Vault } from "./vault.js";

export type SavedList = List;
export { familyOf };

const { count, flag, id, text } = schemas;

const assignedWords = v.array(
  v.object({ item: text, entry: v.object(schemas.entryFields), entryId: v.optional(text) }),
);

/** What a list and its assignments have in common. */
const commonFields = {
  id,
  title: text,
  language: schemas.wordLanguage,
  options: schemas.lessonOptions,
  group: v.optional(text),
  classTag: v.optional(id),
};

export const LIST_FORMAT: Format<List> = {
  version: 3,
  upgrades: { 1: upgradeFirstList, 2: upgradeSecondList },
  schema: v.object({
    ...commonFields,
    entries: v.array(
      v.object({
        ...schemas.entryFields,
        id: v.optional(text),
        group: v.optional(text),
        unticked: flag,
        doubt: v.optional(v.picklist(DOUBTS)),
      }),
    ),
    selection: v.optional(selectionSchema),
    assignments: v.optional(
      v.array(v.object({ ...commonFields, version: count, words: assignedWords, removed: assignedWords })),
    ),
  }),
};

export function listKey(id: string): string {
  return `list-${id}.json`;
}

export function holdsList(key: string): boolean {
  return /^list-.*\.json$/.test(key);
}

export function loadList(vault: Vault, id: string): Promise<List | undefined> {
  return vault.load(listKey(id), LIST_FORMAT);
}

export async function loadLists(vault: Vault): Promise<List[]> {
  const keys = (await vault.keys()).filter(holdsList).sort();
  const lists = await Promise.all(keys.map((key) => vault.load(key, LIST_FORMAT)));
  return lists.filter((list) => list !== undefined);
}

/** Keeps a new list, or puts back a removed one. It never replaces a list that has this id. */
export async function addList(vault: Vault, list: List): Promise<boolean> {
  return (await vault.update(listKey(list.id), LIST_FORMAT, (latest) => latest ?? list)).isSaved;
}

/** Edits the latest copy, which another tab may have written. A list that was removed stays removed. */
export function changeList(
  vault: Vault,
  id: string,
  change: (latest: List) => List,
): Promise<Updated<List | undefined>> {
  return vault.update(listKey(id), LIST_FORMAT, (latest) => latest && change(latest));
}

/** Gives the list as it last was, so that undoing restores every tab's edits. */
export async function removeList(vault: Vault, id: string): Promise<List | undefined> {
  const latest = await loadList(vault, id);
  await vault.remove(listKey(id));
  return latest;
}

/** Records in its list that this was handed out, and tells whether that was saved. */
export async function handOut(vault: Vault, listId: string, assignment: Assignment): Promise<boolean> {
  return (await changeList(vault, listId, (latest) => withAssignment(latest, assignment))).isSaved;
}

/** The list that handed an assignment out, or that was made from its link. */
export async function loadListOf(vault: Vault, assignmentId: string): Promise<List | undefined> {
  const family = familyOf(assignmentId);
  const hasIt = (list?: List): boolean => list?.assignments?.some(({ id }) => id === assignmentId) ?? false;
  const ids = (await vault.keys()).flatMap((key) => /^list-(.*)\.json$/.exec(key)?.[1] ?? []);
  const parent = ids.find((listId) => familyOfList(listId) === family);
  const list = parent === undefined ? undefined : await loadList(vault, parent);
  return hasIt(list) ? list : (await loadLists(vault)).find(hasIt);
}

/** An assignment's latest version. */
export async function loadAssignment(vault: Vault, id: string): Promise<Assignment | undefined> {
  return (await loadListOf(vault, id))?.assignments?.find((assignment) => assignment.id === id);
}

/** The lesson that the list would hand out now. */
export function lessonOf(list: List): Lesson {
  return toLesson(planOf(list).assignment);
}
