import type { WordLanguage } from "../core/language.js";
import type { LessonOptions } from "../core/lesson.js";
import { type Entry, withArticle } from "../core/word.js";
import { asWritten } from "../core/writing.js";
import type { Assignment } from "./assignment.js";
import { byName, type Class, nameKey, type Pupil } from "./class.js";
import { type Filed, nameOf, pupilOf } from "./filed.js";
import { familyOf, familyOfList } from "./hand-out.js";
import { type Mark, type ResultWord, type Verdict, verdictOf } from "./result.js";

export const VERDICTS = ["known", "found", "missed"] as const satisfies Verdict[];

export type Tally = Readonly<Record<Verdict, number>>;

export interface Misspelling {
  readonly text: string;
  /** Of pupils. */
  readonly count: number;
}

/** A word as it was played. Corrected since, it has one column for each spelling that pupils met. */
interface WordColumn {
  readonly key: string;
  /** With its article, which alone tells « le tour » from « la tour ». */
  readonly name: string;
  /** Whether the assignment no longer has it, or no longer spells it so. */
  readonly isRemoved: boolean;
  /** What to revise in its place: the word as last corrected, with its clue. Nothing if it was taken out. */
  readonly entry?: Entry;
  /** These count pupils, each once if any of their attempts qualifies. */
  readonly tally: Tally;
  readonly playedBy: number;
  readonly troubled: number;
  /** The commonest first. */
  readonly misspellings: readonly Misspelling[];
}

export interface AttemptLine {
  readonly filed: Filed;
  /** In the order of the columns, with a gap for a word that was not played. */
  readonly marks: readonly (Mark | undefined)[];
  readonly tally: Tally;
}

/** All that one child handed in. */
export interface PupilLines {
  readonly name: string;
  /** Absent without a class, and for a name that waits for the teacher. */
  readonly pupil?: Pupil;
  /** The earliest first. */
  readonly lines: readonly AttemptLine[];
}

/** The results of one assignment: pupils by words. */
export interface ResultTable {
  readonly columns: readonly WordColumn[];
  /** In alphabetical order. */
  readonly pupils: readonly PupilLines[];
  /** The pupils of the class who have handed in nothing. */
  readonly missing: readonly Pupil[];
  /** The one pupil for whom it was made, as long as no classmate has played it. */
  readonly onlyFor?: Pupil;
  /** Whether any word had to be written, without which none can be known. */
  readonly hasWriting: boolean;
  /** The assignment's, or failing that those of its latest result. */
  readonly language?: WordLanguage;
  readonly options?: LessonOptions;
}

export function tallyOf(marks: readonly Mark[]): Tally {
  const tally = { known: 0, found: 0, missed: 0 };
  for (const mark of marks) tally[verdictOf(mark)]++;
  return tally;
}

/** Lost, written wrong, or won with « Coup de pouce ». */
export function gaveTrouble({ found, known, helped }: Mark): boolean {
  return !found || known === false || helped === true;
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** `marksByPupil` has each pupil's marks for one word. */
export function misspellingsOf(marksByPupil: readonly (readonly Mark[])[]): Misspelling[] {
  const texts = marksByPupil.flatMap((marks) => [
    ...new Set(marks.flatMap(({ known, written }) => (!known && written ? asWritten(written) : []))),
  ]);
  return groupBy(texts, (text) => text)
    .map((same) => ({ text: same[0], count: same.length }))
    .sort((first, second) => second.count - first.count || first.text.localeCompare(second.text));
}

function columnKey({ item, word }: ResultWord): string {
  return `${item}\t${word}`;
}

/** Every mark comes from the results alone. The assignment only gives the order, and what has changed since. */
export function tableOf(filed: readonly Filed[], assignment?: Assignment, group?: Class): ResultTable {
  const sorted = [...filed].sort((first, second) => first.result.at - second.result.at);
  const words = wordsOf(sorted, assignment);
  const keys = words.map(columnKey);

  function lineOf(one: Filed): AttemptLine {
    const marks = new Map(one.result.marks.map((mark) => [columnKey(mark), mark]));
    return { filed: one, marks: keys.map((key) => marks.get(key)), tally: tallyOf(one.result.marks) };
  }

  const pupils = groupBy(sorted, (one) => (group && pupilOf(one, group)?.id) ?? ` ${nameKey(nameOf(one))}`)
    .map((own) => {
      const first = own.find(({ name }) => name) ?? own[0];
      const pupil = group && pupilOf(first, group);
      return { name: pupil?.name ?? nameOf(first), pupil, lines: own.map(lineOf) };
    })
    .sort(byName);
  const columns = words.map((word, place) => ({
    ...describeColumn(word, words, assignment),
    ...countColumn(pupils.map(({ lines }) => lines.flatMap(({ marks }) => marks[place] ?? []))),
  }));
  const family = familyOf(assignment?.id ?? filed[0]?.result.assignmentId ?? "");
  const owner = group?.pupils.find(({ ownLists }) => ownLists?.some((id) => familyOfList(id) === family));
  const onlyFor = pupils.every(({ pupil = owner }) => pupil === owner) ? owner : undefined;
  const expected = onlyFor ? [onlyFor] : (group?.pupils ?? []);
  const { language, options } = assignment ?? sorted.at(-1)?.result ?? {};
  return {
    columns,
    pupils,
    missing: expected.filter((own) => !pupils.some(({ pupil }) => pupil === own)).sort(byName),
    onlyFor,
    hasWriting: filed.some(({ result }) => result.marks.some(({ written }) => written !== undefined)),
    language,
    options,
  };
}

/** Each word that a result holds, as the latest one has it. Those that the assignment has lost come last. */
function wordsOf(filed: readonly Filed[], assignment?: Assignment): ResultWord[] {
  const all = filed.flatMap(({ result }) => [...result.marks, ...result.left]);
  const places = new Map(assignment?.words.map(({ item }, place) => [item, place]));
  const placeOf = ({ item }: ResultWord): number => places.get(item) ?? places.size;
  return [...new Map(all.map((word) => [columnKey(word), word])).values()].sort(
    (first, second) => placeOf(first) - placeOf(second),
  );
}

function describeColumn(
  played: ResultWord,
  all: readonly ResultWord[],
  assignment?: Assignment,
): Pick<WordColumn, "key" | "name" | "isRemoved" | "entry"> {
  const { word, item } = played;
  const current = assignment?.words.find((assigned) => assigned.item === item)?.entry;
  const isRemoved = assignment !== undefined && current?.word !== word;
  // The first results held no article. Today's is theirs too, unless it could be that of a twin word.
  const hasTwin = all.some((other) => other.word === word && other.item !== item);
  const article = played.article ?? (isRemoved || hasTwin ? undefined : current?.article);
  const entry = assignment ? current : { word, article };
  return { key: columnKey(played), name: withArticle(article, word), isRemoved, entry };
}

function countColumn(
  marksByPupil: readonly (readonly Mark[])[],
): Pick<WordColumn, "tally" | "playedBy" | "troubled" | "misspellings"> {
  const count = (test: (mark: Mark) => boolean): number =>
    marksByPupil.filter((marks) => marks.some(test)).length;
  const having = (verdict: Verdict): number => count((mark) => verdictOf(mark) === verdict);
  return {
    tally: { known: having("known"), found: having("found"), missed: having("missed") },
    playedBy: count(() => true),
    troubled: count(gaveTrouble),
    misspellings: misspellingsOf(marksByPupil),
  };
}

/** Every word that gave anyone trouble, the worst first. */
export function hardWords<Word extends { readonly troubled: number }>(words: readonly Word[]): Word[] {
  return words
    .filter(({ troubled }) => troubled > 0)
    .sort((first, second) => second.troubled - first.troubled);
}

/** The entries of these words, each once. */
export function entriesOf(words: readonly { readonly entry?: Entry }[]): Entry[] {
  const entries = words.flatMap(({ entry }) => entry ?? []);
  return [...new Map(entries.map((entry) => [withArticle(entry.article, entry.word), entry])).values()];
}
