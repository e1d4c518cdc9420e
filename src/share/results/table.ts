import type { Lesson } from "../../core/lesson.js";
import { capitals } from "../../core/letters.js";
import { type Entry, withArticle } from "../../core/word.js";
import { itemsOf, wordOfItem } from "../../modes/lesson.js";
import type { Mark } from "../../storage/attempt.js";
import type { Report } from "../../storage/reports.js";

interface Column {
  readonly item: string;
  readonly entry: Entry;
  /** With its article, which alone tells « le tour » from « la tour ». */
  readonly name: string;
  /** How many pupils played this word, and how many of them missed it at least once. */
  readonly playedBy: number;
  readonly missedBy: number;
}

interface Line {
  readonly report: Report;
  /** 1 for this pupil's first attempt. */
  readonly number: number;
  readonly found: number;
  /** In the order of the columns, with a gap for a word that was not played. */
  readonly marks: readonly (Mark | undefined)[];
}

export interface Pupil {
  readonly name: string;
  /** One for each attempt. */
  readonly lines: readonly Line[];
}

/** A class's results for one lesson: pupils by words. */
export interface ClassTable {
  readonly columns: readonly Column[];
  /** In alphabetical order. */
  readonly pupils: readonly Pupil[];
  readonly mostMissed: readonly Column[];
}

const MAX_MOST_MISSED = 10;

/** A child who types « léa » one day and « Lea » the next is the same pupil. */
function byPupil(reports: readonly Report[]): Report[][] {
  const pupils = new Map<string, Report[]>();
  for (const report of [...reports].sort((first, second) => first.at - second.at)) {
    const key = capitals(report.pupil)
      .normalize("NFD")
      .replace(/[\u0300-\u036f .-]/g, "");
    pupils.set(key, [...(pupils.get(key) ?? []), report]);
  }
  return [...pupils.values()];
}

/** The lesson, if it still exists, gives the order and the clues. A word since removed from it keeps its column. */
export function classTable(reports: readonly Report[], lesson?: Lesson): ClassTable {
  const entries = lesson ? itemsOf(lesson) : new Map<string, Entry>();
  const played = new Set(reports.flatMap(({ marks }) => marks.map(({ item }) => item)));
  const items = [...new Set([...entries.keys(), ...played])].filter((item) => played.has(item));

  function lineOf(report: Report, index: number): Line {
    const marks = new Map(report.marks.map((mark) => [mark.item, mark]));
    const found = report.marks.filter((mark) => mark.found).length;
    return { report, number: index + 1, found, marks: items.map((item) => marks.get(item)) };
  }

  const pupils = byPupil(reports)
    .map((own) => ({ name: (own[0] as Report).pupil, lines: own.map(lineOf) }))
    .sort((first, second) => first.name.localeCompare(second.name, "fr"));
  const countPupils = (column: number, counts: (mark?: Mark) => boolean): number =>
    pupils.filter(({ lines }) => lines.some(({ marks }) => counts(marks[column]))).length;
  const columns = items.map((item, column) => {
    const entry: Entry = entries.get(item) ?? { word: wordOfItem(item) };
    return {
      item,
      entry,
      name: withArticle(entry.article, entry.word),
      playedBy: countPupils(column, Boolean),
      missedBy: countPupils(column, (mark) => mark?.found === false),
    };
  });
  const missed = columns.filter(({ missedBy }) => missedBy > 0);
  missed.sort((first, second) => second.missedBy - first.missedBy);
  return { columns, pupils, mostMissed: missed.slice(0, MAX_MOST_MISSED) };
}
