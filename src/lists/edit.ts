import type { WordLanguage } from "../core/language.js";
import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";
import { type Entry, printable, type WordProblem, withArticle } from "../core/word.js";
import { repeatsAny, watchDuplicates } from "./duplicates.js";
import type { ListEntry } from "./entries.js";
import { maskWord, parseEntry } from "./entry.js";

/** Edits find their row by its content, not its place: they still hold for a list that another tab has changed. */

type Entries = readonly ListEntry[];

/** A row as the teacher types it. */
export interface Cells {
  readonly word: string;
  readonly clue: string;
  readonly group: string;
}

/** What we can offer for a word that we know. */
export type Offer = "picture" | "clue";

const GENDER_OF_ARTICLE = new Map(Object.entries({ le: "m", un: "m", du: "m", la: "f", une: "f" }));

/** No two rows of a list have the same. */
export function rowKey({ article, word, group = "" }: ListEntry): string {
  return `${withArticle(article, word)}\n${group}`;
}

export function cellsOf({ article, word, clue = "", group = "" }: ListEntry): Cells {
  return { word: withArticle(article, word), clue, group };
}

/** Changes with any correction, and not with the order in which fields were stored. */
export function fingerprint(entries: Entries): number {
  return hash(entries.map((entry) => [rowKey(entry), entry.clue, entry.picture, entry.unticked]).join("\n"));
}

/** `change` gives nothing to remove the row. */
export function changeRow(
  entries: Entries,
  key: string,
  change: (entry: ListEntry) => ListEntry | undefined,
): Entries {
  return entries.flatMap((entry) => (rowKey(entry) === key ? (change(entry) ?? []) : entry));
}

/** The list with a row retyped, or why that cannot be. Only the cells given are changed. */
export function retypeRow(
  entries: Entries,
  key: string,
  typed: Partial<Cells>,
  language: WordLanguage,
): Result<Entries, WordProblem | "duplicate"> {
  const before = entries.find((entry) => rowKey(entry) === key);
  if (!before) return ok(entries);
  const cells = { ...cellsOf(before), ...typed };
  const parsed = parseEntry(cells.word, cells.clue, language);
  if (!parsed.ok) return parsed;
  // A gender or a theme belongs to the word that it came with.
  const kept =
    parsed.value.word === before.word ? before : { picture: before.picture, unticked: before.unticked };
  const group = printable(cells.group) || undefined;
  const entry = { ...kept, article: undefined, clue: undefined, ...parsed.value, group };
  const others = entries.filter((other) => other !== before);
  return repeatsAny(others, entry) ? fail("duplicate") : ok(changeRow(entries, key, () => entry));
}

/** Adds those that are new, at the end or at a place. */
export function addRows(entries: Entries, added: Entries, place = entries.length): Entries {
  const isDuplicate = watchDuplicates({ perGroup: true });
  for (const entry of entries) isDuplicate(entry);
  return [
    ...entries.slice(0, place),
    ...added.filter((entry) => !isDuplicate(entry)),
    ...entries.slice(place),
  ];
}

/** Sets the articles of another language apart. */
export function inLanguage(entries: Entries, language: WordLanguage): Entries {
  return entries.map((entry) => {
    const parsed = parseEntry(withArticle(entry.article, entry.word), "", language);
    return parsed.ok ? { ...entry, article: undefined, ...parsed.value } : entry;
  });
}

/** Our picture or clue for an entry. None where the article shows another word: « le tour », « la tour ». */
export function offerFor(entry: ListEntry, ours: Entry | undefined, offer: Offer): string | undefined {
  const gender = GENDER_OF_ARTICLE.get(entry.article?.toLowerCase() ?? "");
  const value = gender && ours?.gender && gender !== ours.gender ? undefined : ours?.[offer];
  return value && offer === "clue" ? maskWord(value, entry.word) : value;
}

/** Gives our picture or clue to every entry that has none of its own. */
export function acceptOffers(entries: Entries, known: ReadonlyMap<string, Entry>, offer: Offer): Entries {
  return entries.map((entry) => {
    const value = entry[offer] ? undefined : offerFor(entry, known.get(entry.word), offer);
    return value ? { ...entry, [offer]: value } : entry;
  });
}

/** Takes ours back, and leaves those that the teacher wrote or changed. */
export function withdrawOffers(entries: Entries, known: ReadonlyMap<string, Entry>, offer: Offer): Entries {
  return entries.map((entry) =>
    entry[offer] && entry[offer] === offerFor(entry, known.get(entry.word), offer)
      ? { ...entry, [offer]: undefined }
      : entry,
  );
}
