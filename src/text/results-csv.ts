import type { Language } from "../core/language.js";
import { writeRows } from "../lists/export.js";
import type { ClassTable } from "../share/results/table.js";
import { dayOf } from "../words/days.js";
import { describeMark } from "./pupil.js";
import { RESULTS_TEXT } from "./results.js";

/** A row for each attempt. The score takes two columns, since a spreadsheet reads « 8/10 » as a date. */
export function writeResultsCsv({ columns, pupils }: ClassTable, language: Language): string {
  const header = [...RESULTS_TEXT[language].csvHeader, ...columns.map(({ name }) => name)];
  const rows = pupils.flatMap(({ name, lines }) =>
    lines.map(({ report, number, found, marks }) => {
      const misses = report.marks.reduce((sum, mark) => sum + mark.misses, 0);
      const figures = [number, dayOf(new Date(report.at)), found, report.marks.length, misses];
      return [
        name,
        ...figures.map(String),
        ...marks.map((mark) => (mark ? describeMark(mark, language) : "")),
      ];
    }),
  );
  return writeRows([header, ...rows]);
}
