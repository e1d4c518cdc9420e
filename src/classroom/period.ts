import type { WordLanguage } from "../core/language.js";
import type { LessonOptions } from "../core/lesson.js";
import { type Entry, withArticle } from "../core/word.js";
import { byName, type Class, type Pupil, type Sent } from "./class.js";
import { isFinished, type Mark } from "./result.js";
import {
  gaveTrouble,
  groupBy,
  type Misspelling,
  misspellingsOf,
  type ResultTable,
  type Tally,
  tallyOf,
} from "./table.js";

/** One assignment of a period, with its results. */
export interface SentTable {
  readonly sent: Sent;
  readonly table: ResultTable;
}

/** How one word last went for one pupil. */
interface WordMark {
  /** The same for a word that comes back in another assignment, or that was corrected. */
  readonly key: string;
  readonly name: string;
  readonly entry?: Entry;
  readonly mark: Mark;
  readonly at: number;
  readonly source: SentTable;
}

export interface PupilPeriod {
  readonly pupil: Pupil;
  /** One for each assignment, with a gap where nothing was handed in. */
  readonly cells: readonly ({ readonly tally: Tally; readonly isFinished: boolean } | undefined)[];
  /** Each word once, however often it was played. */
  readonly words: readonly WordMark[];
  readonly tally: Tally;
}

/** How one word stands with the whole class. */
export interface ClassWord extends Pick<WordMark, "key" | "name" | "entry" | "source"> {
  readonly tally: Tally;
  readonly troubled: number;
  readonly troubledNames: readonly string[];
  readonly misspellings: readonly Misspelling[];
}

/** Each word's latest mark. Finding a word in a lesson with no writing says nothing against knowing it. */
function latestMarks(marks: readonly WordMark[]): WordMark[] {
  const latest = new Map<string, WordMark>();
  for (const next of [...marks].sort((first, second) => first.at - second.at)) {
    const saysLess = next.mark.found && next.mark.written === undefined;
    const isSpelled = latest.get(next.key)?.mark.written !== undefined;
    if (!(saysLess && isSpelled)) latest.set(next.key, next);
  }
  return [...latest.values()];
}

export function followPupil(pupil: Pupil, tables: readonly SentTable[]): PupilPeriod {
  const handedIn = tables.map((source) => {
    const { columns, pupils, language } = source.table;
    const lines = pupils.find((own) => own.pupil?.id === pupil.id)?.lines ?? [];
    const marks = lines.flatMap(({ filed, marks: own }) =>
      columns.flatMap(({ name: played, entry }, place) => {
        const name = entry ? withArticle(entry.article, entry.word) : played;
        const mark = own[place];
        return mark ? { key: `${language} ${name}`, name, entry, mark, at: filed.result.at, source } : [];
      }),
    );
    return { marks: latestMarks(marks), isFinished: lines.some(({ filed }) => isFinished(filed.result)) };
  });
  const count = (marks: readonly WordMark[]): Tally => tallyOf(marks.map(({ mark }) => mark));
  const words = latestMarks(handedIn.flatMap(({ marks }) => marks));
  const cells = handedIn.map(({ marks, isFinished }) =>
    marks.length > 0 ? { tally: count(marks), isFinished } : undefined,
  );
  return { pupil, cells, words, tally: count(words) };
}

/** In alphabetical order. */
export function followClass(group: Class, tables: readonly SentTable[]): PupilPeriod[] {
  return [...group.pupils].sort(byName).map((pupil) => followPupil(pupil, tables));
}

/** Those that trouble the most pupils first. */
export function classWords(pupils: readonly PupilPeriod[]): ClassWord[] {
  const all = pupils.flatMap(({ pupil, words }) => words.map((word) => ({ word, pupil })));
  return groupBy(all, ({ word }) => word.key)
    .map((same) => {
      const { key, name, entry, source } = same[0].word;
      const marks = same.map(({ word }) => word.mark);
      const troubledNames = same.flatMap(({ word, pupil }) => (gaveTrouble(word.mark) ? pupil.name : []));
      const misspellings = misspellingsOf(marks.map((mark) => [mark]));
      const troubled = troubledNames.length;
      return { key, name, entry, source, tally: tallyOf(marks), troubled, troubledNames, misspellings };
    })
    .sort((first, second) => second.troubled - first.troubled);
}

/** Words to play again, with the rules under which the first of them was played. */
export interface WordsToRevise {
  readonly language?: WordLanguage;
  readonly options?: LessonOptions;
  readonly words: readonly ClassWord[];
}

/** A list has one language: that of the word that troubles the most pupils. */
export function wordsToRevise(words: readonly ClassWord[]): WordsToRevise {
  const hard = words.filter(({ troubled, entry }) => troubled > 0 && entry);
  const { language, options } = hard[0]?.source.table ?? {};
  return { language, options, words: hard.filter(({ source }) => source.table.language === language) };
}
