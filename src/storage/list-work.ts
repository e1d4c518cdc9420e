import * as v from "valibot";
import type { List } from "../classroom/list.js";
import { MAX_TITLE_LENGTH, toTitle } from "../core/lesson.js";
import type { Choices } from "../lists/choices.js";
import { LAYOUTS } from "../lists/sheet.js";
import type { Format } from "./format.js";
import { addList, listKey, loadLists } from "./saved-lists.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

/** What the editor keeps beside a list so that a reload loses nothing. Neither is part of an export. */

/** The file or pasted text that a list was read from, and how. */
export interface Source {
  /** The pasted text, or the file's bytes in base 64. */
  readonly content: string;
  readonly isFile: boolean;
  readonly choices: Choices;
}

/** Text that is being typed, by the name of its field. */
export type Drafts = Readonly<Record<string, string>>;

const column = v.optional(schemas.count);

const SOURCE_FORMAT: Format<Source> = {
  version: 1,
  schema: v.object({
    content: v.string(),
    isFile: v.boolean(),
    choices: v.object({
      language: schemas.wordLanguage,
      separator: v.optional(v.string()),
      encoding: v.optional(v.string()),
      layout: v.optional(v.picklist(LAYOUTS)),
      header: v.optional(v.union([schemas.count, v.literal("none")])),
      tab: v.optional(schemas.count),
      roles: v.optional(
        v.record(
          v.string(),
          v.object({ word: schemas.count, clue: column, group: column, picture: column, ticked: column }),
        ),
      ),
      firstForm: schemas.flag,
    }),
  }),
};

const DRAFTS_FORMAT: Format<{ drafts: Drafts }> = {
  version: 1,
  schema: v.object({ drafts: v.record(v.string(), v.string()) }),
};

/** The drafts of « Mes listes » itself. No list has this id. */
export const SHELF = "_shelf";

export function loadSource(vault: Vault, id: string): Promise<Source | undefined> {
  return vault.load(`source-${id}.json`, SOURCE_FORMAT);
}

export async function saveSource(vault: Vault, id: string, source: Source): Promise<void> {
  await vault.update(`source-${id}.json`, SOURCE_FORMAT, () => source);
}

export async function loadDrafts(vault: Vault, id: string): Promise<Drafts> {
  return (await vault.load(`drafts-${id}.json`, DRAFTS_FORMAT))?.drafts ?? {};
}

/** With no text, forgets the draft. */
export function withDraft(drafts: Drafts, field: string, text: string | undefined): Drafts {
  const { [field]: _, ...others } = drafts;
  return text === undefined ? others : { ...others, [field]: text };
}

export async function saveDraft(vault: Vault, id: string, field: string, text?: string): Promise<void> {
  await vault.update(`drafts-${id}.json`, DRAFTS_FORMAT, (latest) => ({
    drafts: withDraft(latest?.drafts ?? {}, field, text),
  }));
}

/** The title, with a number after it if another list has it. */
export async function distinctTitle(vault: Vault, title: string): Promise<string> {
  const taken = new Set((await loadLists(vault.tolerant())).map((list) => list.title));
  let distinct = toTitle(title);
  for (let number = 2; taken.has(distinct); number++)
    distinct = toTitle(`${title.slice(0, MAX_TITLE_LENGTH - ` (${number})`.length)} (${number})`);
  return distinct;
}

/** A new list with the same words, rules and file. What was handed out stays with the original. */
export async function copyList(vault: Vault, list: List, id: string, title: string): Promise<void> {
  await addList(vault, { ...list, id, title: await distinctTitle(vault, title), assignments: undefined });
  const source = await loadSource(vault.tolerant(), list.id);
  if (source) await saveSource(vault, id, source);
}

/** Removes what belonged to deleted lists. It waits until then, so that undoing a deletion restores it all. */
export async function forgetDeletedLists(vault: Vault): Promise<void> {
  const keys = await vault.keys();
  const isOrphan = (key: string): boolean => {
    const id = /^(?:source|drafts)-(.+)\.json$/.exec(key)?.[1];
    return id !== undefined && id !== SHELF && !keys.includes(listKey(id));
  };
  await Promise.all(keys.filter(isOrphan).map((key) => vault.remove(key)));
}
