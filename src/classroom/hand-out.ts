import { compareSpelling } from "../core/compare-spelling.js";
import { type Entry, spellingKey, withArticle } from "../core/word.js";
import type { ListEntry } from "../lists/entries.js";
import { isInGroup } from "../lists/groups.js";
import { type AssignedWord, type Assignment, digest, itemNamer } from "./assignment.js";
import { chosenEntries, chosenTitle, type List } from "./list.js";

/** A longer list is a dictionary to play with, and keeping a copy of it would only fill the device. */
export const MAX_ASSIGNED_WORDS = 5000;

/** What handing a list out would give now. */
interface HandOutPlan {
  readonly assignment: Assignment;
  /** Where the words could as well correct an earlier assignment: that one's next version. The teacher chooses. */
  readonly orCorrection?: Assignment;
}

/** For each chosen entry, the word of an earlier assignment that it carries on, if any. */
type Pairs = readonly (AssignedWord | undefined)[];

function fullSpelling({ article, word }: Entry): string {
  return spellingKey(withArticle(article, word));
}

/** « éléfant » is like « éléphant », and « chat » is not like « chien ». */
function isAlike(first: string, second: string): boolean {
  const columns = compareSpelling(first, second);
  return 2 * columns.filter(({ isRight }) => isRight).length >= columns.length;
}

/** A word carries on if it is spelled as it was, has only gained or lost its article, or was retyped a little. */
function pair(entries: readonly ListEntry[], { words, removed }: Assignment): Pairs {
  const bySpelling = new Map([...removed, ...words].map((word) => [fullSpelling(word.entry), word]));
  const unchanged = entries.map((entry) => bySpelling.get(fullSpelling(entry)));
  const taken = new Set(unchanged);
  const free = words.filter((word) => !taken.has(word));
  const byWord = new Map(free.map((word) => [spellingKey(word.entry.word), word]));
  // An entry with no id is given its spelling as one when it is first retyped.
  const byId = new Map(
    free.map((word) => [word.entryId ?? withArticle(word.entry.article, word.entry.word), word]),
  );

  function correctedBy(entry: ListEntry): AssignedWord | undefined {
    const twin = byWord.get(spellingKey(entry.word));
    if (twin && !(twin.entry.article && entry.article)) return twin;
    const retyped = byId.get(entry.id ?? "");
    return retyped && isAlike(retyped.entry.word, entry.word) ? retyped : undefined;
  }

  return entries.map((entry, place) => {
    if (unchanged[place]) return unchanged[place];
    const word = correctedBy(entry);
    if (taken.has(word)) return undefined;
    taken.add(word);
    return word;
  });
}

function wordOf(item: string, { id, group, unticked, doubt, ...entry }: ListEntry): AssignedWord {
  return { item, entry, entryId: id };
}

/** The list's words and rules, carrying on from `earlier` if there is one. */
function assign(list: List, entries: readonly ListEntry[], id: string, earlier?: Assignment): Assignment {
  const former = earlier ? [...earlier.words, ...earlier.removed] : [];
  const pairs = earlier ? pair(entries, earlier) : [];
  const itemFor = itemNamer(former.map(({ item }) => item));
  const words = entries.map((entry, place) => wordOf(pairs[place]?.item ?? itemFor(entry.word), entry));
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
export function planOf(list: List): HandOutPlan {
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

/** An assignment with its words as the list spells them today, even if they were not handed out again. */
export function withCorrections(assignment: Assignment, list: List): Assignment {
  const entries = list.entries.filter((entry) => isInGroup(entry, assignment.group));
  const today = new Map(pair(entries, assignment).map((word, place) => [word, entries[place] as ListEntry]));
  const correct = (word: AssignedWord): AssignedWord => wordOf(word.item, today.get(word) ?? word.entry);
  return { ...assignment, words: assignment.words.map(correct), removed: assignment.removed.map(correct) };
}
