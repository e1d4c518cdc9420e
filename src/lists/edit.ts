import type { WordLanguage } from "../core/language.js";
import { fail, ok, type Result } from "../core/result.js";
import { type Entry, printable, spellingKey, type WordProblem, withArticle } from "../core/word.js";
import { watchDuplicates } from "./duplicates.js";
import type { ListEntry } from "./entries.js";
import { parseEntry } from "./entry.js";
import { maskClue } from "./mask.js";

/** Edits find their row by its content, not its place: they still hold for a list that another tab has changed. */

type Entries = readonly ListEntry[];

/** A row as the teacher types it. */
export interface Cells {
  readonly word: string;
  readonly clue: string;
  readonly group: string;
}

/** What we can offer for a word that we know. */
export type Supplied = "picture" | "clue";

const GENDER_OF_ARTICLE = new Map(Object.entries({ le: "m", un: "m", du: "m", la: "f", une: "f" }));

/** No two rows of a list have the same. */
export function rowKey({ article, word, group = "" }: ListEntry): string {
  return `${withArticle(article, word)}\n${group}`;
}

export function cellsOf({ article, word, clue = "", group = "" }: ListEntry): Cells {
  return { word: withArticle(article, word), clue, group };
}

/** `change` gives nothing to remove the row. */
export function changeRow(
  entries: Entries,
  key: string,
  change: (entry: ListEntry) => ListEntry | undefined,
): Entries {
  return entries.flatMap((entry) => (rowKey(entry) === key ? (change(entry) ?? []) : entry));
}

/** The list with a row retyped, or why that cannot be. Only the cells given are changed. `ours` is our entry for its word. */
export function retypeRow(
  entries: Entries,
  key: string,
  typed: Partial<Cells>,
  language: WordLanguage,
  ours?: Entry,
): Result<Entries, WordProblem | "duplicate"> {
  const before = entries.find((entry) => rowKey(entry) === key);
  if (!before) return ok(entries);
  const retyped = retype(before, typed, language, ours);
  if (!retyped.ok) return retyped;
  const entry = retyped.value;
  const spelling = spellingKey(entry.word);
  const alike = entries.filter((other) => other !== before && spellingKey(other.word) === spelling);
  const isNew = addRows(alike, [entry]).length > alike.length;
  return isNew ? ok(changeRow(entries, key, () => entry)) : fail("duplicate");
}

/** What we knew of a word does not pass to another: only what the teacher gave it does. */
export function retype(
  before: ListEntry,
  typed: Partial<Cells>,
  language: WordLanguage,
  ours?: Entry,
): Result<ListEntry, WordProblem> {
  const cells = { ...cellsOf(before), ...typed };
  const parsed = parseEntry(cells.word, cells.clue, language);
  if (!parsed.ok) return parsed;
  const { word } = parsed.value;
  const id = before.id ?? (typed.word === undefined ? undefined : cellsOf(before).word);
  const changes = {
    article: undefined,
    clue: undefined,
    ...parsed.value,
    id,
    group: printable(cells.group) || undefined,
  };
  if (spellingKey(word) === spellingKey(before.word))
    return ok({
      ...before,
      ...changes,
      colours: word.length === before.word.length ? before.colours : undefined,
    });
  // Offline, a theme still shows that an entry came from our words.
  const isOurs = (offer: Supplied): boolean =>
    ours ? holdsOffer(before, ours, offer) : before.theme !== undefined;
  return ok({
    picture: isOurs("picture") ? undefined : before.picture,
    unticked: before.unticked,
    ...changes,
    ...(typed.clue === undefined && isOurs("clue") && { clue: undefined }),
  });
}

/** The teacher's answer on doubtful rows: on one of them, or on all. */
export function settleDoubts(entries: Entries, keeps: boolean, key?: string): Entries {
  return entries.flatMap((entry) => {
    if (!entry.doubt || (key !== undefined && rowKey(entry) !== key)) return entry;
    return keeps ? { ...entry, doubt: undefined, unticked: undefined } : [];
  });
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
export function offerFor(entry: ListEntry, ours: Entry | undefined, offer: Supplied): string | undefined {
  const gender = GENDER_OF_ARTICLE.get(entry.article?.toLowerCase() ?? "");
  return gender && ours?.gender && gender !== ours.gender ? undefined : ours?.[offer];
}

/** A list of an earlier release holds our clue already masked. */
function holdsOffer(entry: ListEntry, ours: Entry | undefined, offer: Supplied): boolean {
  const offered = ours?.[offer];
  return offered !== undefined && [offered, maskClue(offered, entry.word)].includes(entry[offer] ?? "");
}

/** Gives our picture or clue to every entry that has none of its own. */
export function acceptOffers(entries: Entries, known: ReadonlyMap<string, Entry>, offer: Supplied): Entries {
  return entries.map((entry) => {
    const value = entry[offer] ? undefined : offerFor(entry, known.get(entry.word), offer);
    return value ? { ...entry, [offer]: value } : entry;
  });
}

/** Takes ours back, and leaves those that the teacher wrote or changed. */
export function withdrawOffers(
  entries: Entries,
  known: ReadonlyMap<string, Entry>,
  offer: Supplied,
): Entries {
  return entries.map((entry) =>
    holdsOffer(entry, known.get(entry.word), offer) ? { ...entry, [offer]: undefined } : entry,
  );
}
