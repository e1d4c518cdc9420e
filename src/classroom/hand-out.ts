import { compareSpelling } from "../core/compare-spelling.js";
import { type Entry, spellingKey, withArticle } from "../core/word.js";
import type { ListEntry as Row } from "../lists/entries.js";
import { isInGroup } from "../lists/groups.js";
import { type AssignedWord, type Assignment, digest, itemNamer } from "./assignment.js";
import { chosenEntries, chosenTitle, type List } from "./list.js";

type ListEntry = Row & { readonly id?: string };

/** A longer list is a dictionary to play with, and keeping a copy of it would only fill the device. */
export const MAX_ASSIGNED_WORDS = 5000;

/** What handing a list out would give now. */
export interface Plan {
  readonly assignment: Assignment;
  /** Where the words could as well correct an earlier assignment: that one's next version. The teacher chooses. */
  readonly orCorrection?: Assignment;
}

/** For each chosen entry, the word of an earlier assignment that it carries on, if any. */
type Pairs = readonly (AssignedWord | undefined)[];

function fullSpelling({ article, word }: Entry): string {
  return spellingKey(withArticle(article, word));
}

/** « éléfant » retyped as « éléphant » is the same word. « chat » retyped as « chien » is not. */
function isCorrection(before: AssignedWord, entry: ListEntry): boolean {
  const isSameWord = spellingKey(before.entry.word) === spellingKey(entry.word);
  if (isSameWord && !(before.entry.article && entry.article)) return true;
  if (
    entry.id === undefined ||
    entry.id !== (before.entryId ?? withArticle(before.entry.article, before.entry.word))
  )
    return false;
  const columns = compareSpelling(before.entry.word, entry.word);
  return 2 * columns.filter(({ isRight }) => isRight).length >= columns.length;
}

function pair(entries: readonly ListEntry[], { words, removed }: Assignment): Pairs {
  const bySpelling = new Map([...removed, ...words].map((word) => [fullSpelling(word.entry), word]));
  const unchanged = entries.map((entry) => bySpelling.get(fullSpelling(entry)));
  const free = new Set(words);
  for (const word of unchanged) if (word) free.delete(word);
  return entries.map((entry, place) => {
    const word = unchanged[place] ?? [...free].find((before) => isCorrection(before, entry));
    if (word) free.delete(word);
    return word;
  });
}

/** The list's words and rules, carrying on from `earlier` if there is one. */
function assign(list: List, entries: readonly ListEntry[], id: string, earlier?: Assignment): Assignment {
  const former = earlier ? [...earlier.words, ...earlier.removed] : [];
  const pairs = earlier ? pair(entries, earlier) : [];
  const itemFor = itemNamer(former.map(({ item }) => item));
  const words = entries.map(({ id: entryId, group, unticked, doubt, ...entry }, place) => ({
    item: pairs[place]?.item ?? itemFor(entry.word),
    entry,
    entryId,
  }));
  const kept = new Set(pairs);
  const { language, options, group, classTag } = list;
  const removed = former.filter((word) => !kept.has(word));
  const next = {
    id,
    version: 1,
    title: chosenTitle(list),
    language,
    options,
    words,
    removed,
    group,
    classTag,
  };
  if (!earlier) return next;
  return { ...next, version: earlier.version + Number(contentOf(next) !== contentOf(earlier)) };
}

/** All that a pupil would get, whatever the order in which fields were stored. */
function contentOf({ title, language, options, words, classTag }: Assignment): string {
  const entries = words.map(({ item, entry }) => ({ item, ...entry }));
  return JSON.stringify([title, language, options, entries, classTag], (_, value: unknown) =>
    value?.constructor === Object
      ? Object.entries(value)
          .filter(([, field]) => field !== undefined)
          .sort()
      : value,
  );
}

/** Another week, or another class, is never a correction. A group that is gone may only have been renamed. */
function couldBeCorrected({ group, classTag }: Assignment, list: List): boolean {
  const isGone = group !== undefined && !list.entries.some((entry) => isInGroup(entry, group));
  return (group === list.group || isGone) && (classTag === undefined || classTag === list.classTag);
}

function compare(entries: readonly ListEntry[], earlier: Assignment) {
  const current = new Set<AssignedWord | undefined>(earlier.words);
  const kept = pair(entries, earlier).filter((word) => current.has(word)).length;
  return { earlier, kept, changed: Math.max(entries.length, earlier.words.length) - kept };
}

/** Begins every id that a list gives, so that an assignment is found without opening every list. */
export function familyOfList(listId: string): string {
  return digest([listId]);
}

export function familyOf(assignmentId: string): string {
  return assignmentId.replace(/-.*/, "");
}

/**
 * Whether the list now makes a new version of one of its assignments, or another assignment.
 * One word added, removed or swapped is a correction. With a quarter of the words in common, or fewer, it is not.
 */
export function planOf(list: List): Plan {
  const { assignments = [] } = list;
  const entries = chosenEntries(list);
  // Made from the content, so that two devices restored from one backup never give one id to different words.
  const content = [assignments.length, list.group, list.classTag, entries.map(fullSpelling)];
  const fresh = assign(list, entries, `${familyOfList(list.id)}-${digest(content)}`);
  const candidates = entries.length > MAX_ASSIGNED_WORDS ? [] : assignments;
  const [closest] = candidates
    .filter((earlier) => couldBeCorrected(earlier, list))
    .map((earlier) => compare(entries, earlier))
    .filter(({ kept, changed }) => 3 * kept > changed)
    .reverse()
    .sort((first, second) => first.changed - second.changed);
  if (!closest) return { assignment: fresh };
  const { earlier, kept, changed } = closest;
  const corrected = assign(list, entries, earlier.id, earlier);
  return changed <= 1 && kept > changed
    ? { assignment: corrected }
    : { assignment: fresh, orCorrection: corrected };
}

/** The list, remembering that it has handed this out. */
export function withAssignment(list: List, assignment: Assignment): List {
  const { assignments = [] } = list;
  if (assignment.words.length > MAX_ASSIGNED_WORDS) return list;
  if (JSON.stringify(assignments.at(-1)) === JSON.stringify(assignment)) return list;
  return { ...list, assignments: [...assignments.filter(({ id }) => id !== assignment.id), assignment] };
}
