import { supersedes } from "../classroom/result.js";
import { restoreLists } from "./backup-lists.js";
import { CLASS_FORMAT, loadClasses, restoreClasses } from "./classes.js";
import type { Format } from "./format.js";
import { addToOutbox, loadOutbox } from "./outbox.js";
import { FILED_FORMAT, loadAllFiled, restoreFiled } from "./register.js";
import { RESULT_FORMAT } from "./result-format.js";
import { LIST_FORMAT, loadLists } from "./saved-lists.js";
import { adoptSettings, loadChosenSettings, SETTINGS_FORMAT } from "./settings.js";
import type { Vault } from "./vault.js";

/** What one section of a backup has done to the vault. */
export interface Restored {
  readonly taken: number;
  /** How many were left, since the vault had them already. By default, all the others. */
  readonly left?: number;
  readonly keptTwice?: readonly string[];
  readonly isSaved: boolean;
}

interface Section<Value extends object = object> {
  readonly format: Format<Value>;
  load(vault: Vault): Promise<readonly Value[]>;
  restore(vault: Vault, items: readonly Value[]): Promise<Restored>;
}

const section = <Value extends object>(parts: Section<Value>): Section => parts;

/** What a backup carries besides the history, which is too long to hold in memory. They are restored in this order. */
export const SECTIONS = {
  lists: section({ format: LIST_FORMAT, load: loadLists, restore: restoreLists }),
  classes: section({
    format: CLASS_FORMAT,
    load: loadClasses,
    restore: (vault, items) =>
      restoreClasses(vault, items).then(({ added, isSaved }) => ({ taken: added, isSaved })),
  }),
  results: section({
    format: FILED_FORMAT,
    load: loadAllFiled,
    async restore(vault, items) {
      const { added, replaced, isSaved } = await restoreFiled(vault, items);
      return { taken: added.length + replaced.length, isSaved };
    },
  }),
  // A tablet's results that the teacher does not have yet exist nowhere else.
  outbox: section({
    format: RESULT_FORMAT,
    load: async (vault) =>
      (await loadOutbox(vault)).flatMap(({ result, isGiven }) => (isGiven ? [] : result)),
    async restore(vault, items) {
      const kept = new Map((await loadOutbox(vault)).map(({ result }) => [result.id, result]));
      const news = items.filter((item) => !kept.has(item.id) || supersedes(item, kept.get(item.id) ?? item));
      const saved = await Promise.all(news.map((item) => addToOutbox(vault, item)));
      return { taken: news.length, isSaved: saved.every(Boolean) };
    },
  }),
  settings: section({
    format: SETTINGS_FORMAT,
    load: async (vault) => [await loadChosenSettings(vault)].filter((chosen) => Object.keys(chosen).length),
    restore: (vault, [chosen = {}]) => adoptSettings(vault, chosen),
  }),
};
