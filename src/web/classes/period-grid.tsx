import type { JSX } from "preact";
import type { PupilPeriod, SentTable } from "../../classroom/period.js";
import { type Tally, VERDICTS } from "../../classroom/table.js";
import type { Language } from "../../core/language.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { describeDate } from "../../text/dates.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { ScrollingTable, slices } from "../results/scrolling-table.js";

/** As many as an upright page holds. Further assignments go in another table below. */
const ASSIGNMENTS_ACROSS = 9;

/** Three figures over a bar in their proportions. Not a component: a year has a thousand of them. */
function cellOf(cell: PupilPeriod["cells"][number], language: Language): JSX.Element {
  const text = CLASSES_TEXT[language];
  if (!cell) return <td class="absent">{text.notHandedIn}</td>;
  const { known, found, missed } = cell.tally;
  const note = cell.isFinished ? "" : TABLE_TEXT[language].unfinished;
  const description = [text.shares(known, found, missed), note].filter(Boolean).join(", ");
  return (
    <td class="shares" style={sharesOf(cell.tally)} title={description} aria-label={description}>
      {VERDICTS.map((verdict) => cell.tally[verdict]).join(" · ")}
      {note && <small> {note}</small>}
    </td>
  );
}

function sharesOf({ known, found, missed }: Tally): Record<string, string> {
  const percent = (count: number): string => `${(100 * count) / (known + found + missed)}%`;
  return { "--known": percent(known), "--won": percent(known + found) };
}

interface PeriodGridProps {
  readonly classId: string;
  readonly pupils: readonly PupilPeriod[];
  readonly tables: readonly SentTable[];
}

/** Pupils by assignments. A revision made for one pupil counts in their total, and has no column. */
export function PeriodGrid({ classId, pupils, tables }: PeriodGridProps): JSX.Element {
  const { language } = usePage();
  const text = useText(CLASSES_TEXT);
  const tableText = useText(TABLE_TEXT);
  const { untitled } = useText(TEACHER_TEXT);
  const columns = tables.flatMap(({ sent, table }, place) => (table.onlyFor ? [] : { sent, table, place }));
  return (
    <>
      {slices(columns.length || 1, ASSIGNMENTS_ACROSS).map(([start, end]) => (
        <ScrollingTable key={start} class="period-grid" label={text.lessonsFrom(start + 1, end)}>
          <thead>
            <tr>
              <th scope="col">{tableText.pupil}</th>
              {columns.slice(start, end).map(({ sent }) => (
                <th key={sent.id} scope="col">
                  <a href={`#/results/${sent.id}`}>{sent.title || untitled}</a>{" "}
                  <small>{describeDate(sent.at, language, "short")}</small>
                </th>
              ))}
              <th scope="col">{text.total}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ pupil, cells, tally, words }) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <a href={`#/classes/${classId}/${pupil.id}`}>{pupil.name}</a>
                </th>
                {columns.slice(start, end).map(({ place }) => cellOf(cells[place], language))}
                {words.length > 0 ? cellOf({ tally, isFinished: true }, language) : <td />}
              </tr>
            ))}
          </tbody>
        </ScrollingTable>
      ))}
      <p class="aside legend">
        <span>{text.legend}</span>
        {VERDICTS.map((verdict) => (
          <span key={verdict} class={`swatch ${verdict}`}>
            {tableText.legend[verdict]}
          </span>
        ))}
      </p>
    </>
  );
}
