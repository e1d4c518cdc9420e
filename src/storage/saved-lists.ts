import * as v from "valibot";
import type { WordLanguage } from "../core/language.js";
import { type Lesson, type LessonOptions, toTitle } from "../core/lesson.js";
import { hash } from "../core/random.js";
import { watchDuplicates } from "../lists/duplicates.js";
import type { ListEntry } from "../lists/entries.js";
import type { Selection } from "../words/selection.js";
import type { Format } from "./format.js";
import * as schemas from "./schemas.js";
import { selectionSchema } from "./selection-schema.js";
import type { Updated, Vault } from "./vault.js";

/** A teacher's list. */
export interface SavedList {
  readonly id: string;
  readonly title: string;
  readonly language: WordLanguage;
  readonly entries: readonly ListEntry[];
  /** The only group to play, such as this week's. */
  readonly group?: string;
  readonly options: LessonOptions;
  /** For a list made from the built-in words, where to find others like them. */
  readonly selection?: Selection;
  /** For a list made from a lesson's link or file, the id that its pupils' results carry. */
  readonly lessonId?: string;
}

export const LIST_FORMAT: Format<SavedList> = {
  version: 2,
  upgrades: { 1: (list) => ({ ...list, options: schemas.upgradeLessonOptions(list.options) }) },
  schema: v.object({
    id: schemas.id,
    title: schemas.text,
    language: schemas.wordLanguage,
    entries: v.array(
      v.object({ ...schemas.entryFields, group: v.optional(schemas.text), unticked: schemas.flag }),
    ),
    group: v.optional(schemas.text),
    options: schemas.lessonOptions,
    selection: v.optional(selectionSchema),
    lessonId: v.optional(schemas.id),
  }),
};

export function listKey(id: string): string {
  return `list-${id}.json`;
}

export function holdsList(key: string): boolean {
  return /^list-.*\.json$/.test(key);
}

export function loadList(vault: Vault, id: string): Promise<SavedList | undefined> {
  return vault.load(listKey(id), LIST_FORMAT);
}

export async function loadLists(vault: Vault): Promise<SavedList[]> {
  const keys = (await vault.keys()).filter(holdsList).sort();
  const lists = await Promise.all(keys.map((key) => vault.load(key, LIST_FORMAT)));
  return lists.filter((list) => list !== undefined);
}

/** Keeps a new list, or puts back a removed one. It never replaces a list that has this id. */
export async function addList(vault: Vault, list: SavedList): Promise<boolean> {
  return (await vault.update(listKey(list.id), LIST_FORMAT, (latest) => latest ?? list)).isSaved;
}

/** Edits the latest copy, which another tab may have written. A list that was removed stays removed. */
export function changeList(
  vault: Vault,
  id: string,
  change: (latest: SavedList) => SavedList,
): Promise<Updated<SavedList | undefined>> {
  return vault.update(listKey(id), LIST_FORMAT, (latest) => latest && change(latest));
}

/** Gives the list as it last was, so that undoing restores every tab's edits. */
export async function removeList(vault: Vault, id: string): Promise<SavedList | undefined> {
  const latest = await loadList(vault, id);
  await vault.remove(listKey(id));
  return latest;
}

/** What the ids of one list's lessons have in common, whatever becomes of its groups. */
export function familyOf(lessonId: string): string {
  return lessonId.replace(/-.*/, "");
}

/** The ticked words of the chosen group. A word that is in several groups comes once. */
export function lessonOf({ id, lessonId, title, language, entries, group, options }: SavedList): Lesson {
  const isDuplicate = watchDuplicates();
  const chosen = entries.filter(
    (entry) => !entry.unticked && (group === undefined || entry.group === group) && !isDuplicate(entry),
  );
  const wholeId = lessonId ?? hash(id).toString(36);
  return {
    // Each week of a list is a lesson of its own.
    id: group === undefined ? wholeId : `${familyOf(wholeId)}-${hash(group).toString(36)}`,
    title: toTitle([title, group].filter(Boolean).join(" · ")),
    language,
    options,
    entries: chosen.map(schemas.entryOf),
  };
}
