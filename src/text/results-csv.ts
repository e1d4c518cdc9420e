import type { PupilPeriod, SentTable } from "../classroom/period.js";
import { isFinished, verdictOf } from "../classroom/result.js";
import { type ResultTable, VERDICTS } from "../classroom/table.js";
import type { Language } from "../core/language.js";
import { writeRows } from "../lists/export.js";
import { dayOf } from "../words/days.js";
import { CLASSES_TEXT } from "./classes.js";
import { describeRules, describeVerdict } from "./results-describe.js";
import { TABLE_TEXT } from "./results-table.js";

/** Each figure has a column of its own, since a spreadsheet reads « 8/10 » as a date. */

/** A line for each attempt. Where words were written, each is followed by what was written. */
export function writeResultsCsv({ columns, pupils, hasWriting }: ResultTable, language: Language): string {
  const text = TABLE_TEXT[language];
  const { csv } = text;
  const perWord = (verdict: string, written: string): string[] =>
    hasWriting ? [verdict, written] : [verdict];
  const header = [
    ...[text.pupil, csv.attempt, text.date, text.rules, csv.finished],
    ...VERDICTS.map((verdict) => text.totals[verdict]),
    ...[csv.played, csv.misses],
    ...columns.flatMap(({ name, isRemoved }) =>
      perWord(isRemoved ? text.removedWord(name) : name, csv.written(name)),
    ),
  ];
  const attempts = pupils.flatMap(({ name, lines }) =>
    lines.map(({ filed: { result }, tally, marks }, index) => [
      ...[name, String(index + 1), dayOf(new Date(result.at)), describeRules(result.options, language)],
      isFinished(result) ? csv.yes : csv.no,
      ...VERDICTS.map((verdict) => String(tally[verdict])),
      String(result.marks.length),
      String(result.marks.reduce((sum, { misses }) => sum + misses, 0)),
      ...marks.flatMap((mark) => perWord(mark ? describeVerdict(mark, language) : "", mark?.written ?? "")),
    ]),
  );
  return writeRows([header, ...attempts]);
}

/** Pupils by assignments, with empty cells where nothing was handed in. */
export function writePeriodCsv(
  pupils: readonly PupilPeriod[],
  tables: readonly SentTable[],
  language: Language,
): string {
  const text = TABLE_TEXT[language];
  const titles = tables.map(({ sent }) => `${sent.title} (${dayOf(new Date(sent.at))})`);
  const header = [CLASSES_TEXT[language].total, ...titles].flatMap((title) =>
    VERDICTS.map((verdict) => `${text.totals[verdict]} · ${title}`),
  );
  const lines = pupils.map(({ pupil, tally, cells }) => [
    pupil.name,
    ...[tally, ...cells.map((cell) => cell?.tally)].flatMap((counts) =>
      VERDICTS.map((verdict) => String(counts?.[verdict] ?? "")),
    ),
  ]);
  return writeRows([[text.pupil, ...header], ...lines]);
}

/** A line for each pupil and word, which a spreadsheet can sort and filter. */
export function writeWordsCsv(pupils: readonly PupilPeriod[], language: Language): string {
  const text = TABLE_TEXT[language];
  const labels = CLASSES_TEXT[language];
  const lines = pupils.flatMap(({ pupil, words }) =>
    words.map(({ name, mark, at, source }) => [
      ...[pupil.name, name, text.outcomes[verdictOf(mark)], mark.written ?? ""],
      ...[source.sent.title, dayOf(new Date(at))],
    ]),
  );
  return writeRows([
    [text.pupil, labels.word, labels.outcome, labels.written, labels.lesson, text.date],
    ...lines,
  ]);
}
