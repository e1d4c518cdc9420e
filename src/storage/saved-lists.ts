import * as v from "valibot";
import { type Assignment, toLesson } from "../classroom/assignment.js";
import { familyOf, familyOfList, planOf, withAssignment, withCorrections } from "../classroom/hand-out.js";
import type { List } from "../classroom/list.js";
import type { Lesson } from "../core/lesson.js";
import { DOUBTS } from "../lists/doubts.js";
import type { Format } from "./format.js";
import { upgradeFirstList, upgradeSecondList } from "./list-upgrade.js";
import * as schemas from "./schemas.js";
import { selectionSchema } from "./selection-schema.js";
import type { Updated, Vault } from "./vault.js";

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

const LIST_KEY = /^list-(.*)\.json$/;

export function listKey(id: string): string {
  return `list-${id}.json`;
}

export function holdsList(key: string): boolean {
  return LIST_KEY.test(key);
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

/** For each of these assignments that is here, the list that handed it out or was made from its link. */
export async function loadHomes(vault: Vault, assignmentIds: readonly string[]): Promise<Map<string, List>> {
  const wanted = new Set(assignmentIds);
  const homesAmong = (lists: readonly (List | undefined)[]): Map<string, List> =>
    new Map(
      lists.flatMap(
        (list) => list?.assignments?.flatMap(({ id }) => (wanted.has(id) ? [[id, list] as const] : [])) ?? [],
      ),
    );
  const families = new Set(assignmentIds.map(familyOf));
  const listIds = (await vault.keys()).flatMap((key) => LIST_KEY.exec(key)?.[1] ?? []);
  const parents = listIds.filter((listId) => families.has(familyOfList(listId)));
  const homes = homesAmong(await Promise.all(parents.map((listId) => loadList(vault, listId))));
  return homes.size === wanted.size ? homes : homesAmong(await loadLists(vault));
}

/** The latest version of each of these assignments that is here, with the corrections made to its list since. */
export async function loadAssignments(
  vault: Vault,
  ids: readonly string[],
): Promise<Map<string, Assignment>> {
  const found = [...(await loadHomes(vault, ids))].map(([id, list]) => {
    const assignment = list.assignments?.find((one) => one.id === id) as Assignment;
    return [id, withCorrections(assignment, list)] as const;
  });
  return new Map(found);
}

export async function loadAssignment(vault: Vault, id: string): Promise<Assignment | undefined> {
  return (await loadAssignments(vault, [id])).get(id);
}

/** The lesson that the list would hand out now. */
export function lessonOf(list: List): Lesson {
  return toLesson(planOf(list).assignment);
}
