import * as v from "valibot";
import type { Language } from "../core/language.js";
import type { Lesson, LessonOptions } from "../core/lesson.js";
import { spellingKey } from "../core/word.js";
import type { ListEntry } from "../lists/entries.js";
import * as schemas from "./schemas.js";
import type { Format, Vault } from "./vault.js";

export interface SavedEntry extends ListEntry {
  /** Kept in the list but left out of the game. */
  readonly unticked?: boolean;
}

/** A teacher's list. */
export interface SavedList {
  readonly id: string;
  readonly title: string;
  readonly language: Language;
  readonly entries: readonly SavedEntry[];
  /** The only group to play, such as this week's. */
  readonly group?: string;
  readonly options: LessonOptions;
}

export const LIST_FORMAT: Format<SavedList> = {
  version: 1,
  schema: v.object({
    // An id becomes part of a file name.
    id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/)),
    title: schemas.text,
    language: schemas.language,
    entries: v.array(
      v.object({ ...schemas.entryFields, group: v.optional(schemas.text), unticked: schemas.flag }),
    ),
    group: v.optional(schemas.text),
    options: schemas.lessonOptions,
  }),
};

function listKey(id: string): string {
  return `list-${id}.json`;
}

export function loadList(vault: Vault, id: string): Promise<SavedList | undefined> {
  return vault.load(listKey(id), LIST_FORMAT);
}

export async function loadLists(vault: Vault): Promise<SavedList[]> {
  const keys = (await vault.keys()).filter((key) => /^list-.*\.json$/.test(key)).sort();
  const lists = await Promise.all(keys.map((key) => vault.load(key, LIST_FORMAT)));
  return lists.filter((list) => list !== undefined);
}

export function saveList(vault: Vault, list: SavedList): Promise<boolean> {
  return vault.save(listKey(list.id), LIST_FORMAT, list);
}

export function removeList(vault: Vault, id: string): Promise<boolean> {
  return vault.remove(listKey(id));
}

/** Whether the word at `index` is elsewhere in its group too. */
export function isDuplicate(entries: readonly SavedEntry[], index: number): boolean {
  const { word, group } = entries[index] as SavedEntry;
  const key = spellingKey(word);
  return entries.some(
    (other, at) => at !== index && other.group === group && spellingKey(other.word) === key,
  );
}

/** The ticked words of the chosen group. A word that is in several groups comes once. */
export function lessonOf({ title, language, entries, group, options }: SavedList): Lesson {
  const seen = new Set<string>();
  const chosen = entries.filter((entry) => {
    if (entry.unticked || (group !== undefined && entry.group !== group)) return false;
    const key = spellingKey(entry.word);
    return !seen.has(key) && seen.add(key);
  });
  return {
    title,
    language,
    options,
    entries: chosen.map(({ word, article, clue }) => ({ word, article, clue })),
  };
}
