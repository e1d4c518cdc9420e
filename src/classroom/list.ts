import type { WordLanguage } from "../core/language.js";
import { type LessonOptions, toTitle } from "../core/lesson.js";
import { watchDuplicates } from "../lists/duplicates.js";
import type { ListEntry } from "../lists/entries.js";
import { isInGroup } from "../lists/groups.js";
import type { Selection } from "../words/selection.js";
import type { Assignment } from "./assignment.js";

/** A teacher's draft, always editable. */
export interface List {
  readonly id: string;
  readonly title: string;
  readonly language: WordLanguage;
  readonly entries: readonly ListEntry[];
  /** The only group to play, such as this week's. */
  readonly group?: string;
  readonly options: LessonOptions;
  /** For a list made from the built-in words, where to find others like them. */
  readonly selection?: Selection;
  /** Of the class that it is to go to. */
  readonly classTag?: string;
  /** All that it has handed out, the most recent last. Editing the list changes none of them. */
  readonly assignments?: readonly Assignment[];
}

/** The ticked words of the chosen group. A word that is in several groups comes once. */
export function chosenEntries({ entries, group }: Pick<List, "entries" | "group">): ListEntry[] {
  const isDuplicate = watchDuplicates();
  return entries.filter((entry) => !entry.unticked && isInGroup(entry, group) && !isDuplicate(entry));
}

export function chosenTitle({ title, group }: Pick<List, "title" | "group">): string {
  return toTitle([title, group].filter(Boolean).join(" · "));
}
