import { isCode, startsLikeHeading } from "../cell.js";
import type { Choices } from "../choices.js";
import { MAX_CELLS, refuseIf } from "../limits.js";
import { isColumnName, namesSeveralThings } from "../names.js";
import { shareOf } from "../sample.js";
import type { FileRow } from "../sheet.js";
import { type Header, headerOf, mayBeHeader, sideBySide } from "./headers.js";
import { isMarkedHeading, markHeadings } from "./headings.js";
import { asHeading } from "./outline.js";
import { expand, filledCells, firstCell, isLone, opensParagraph, type Table } from "./rows.js";

const MAX_ROWS_ABOVE_HEADER = 10;

/** Cuts rows of cells into tables: one at each header, and one for each of those that stand side by side. */
export function readTables(source: readonly FileRow[], choices: Choices): Table[] {
  const rows = expand(source, splitLines);
  const tables: Table[] = [];
  let [header, start]: [Header | undefined, number] = [undefined, 0];
  for (let at = 0; at <= rows.length; at++) {
    const next: Header | undefined = at < rows.length ? headerAt(rows, at, !header, choices) : undefined;
    if (!next && at < rows.length) continue;
    const body = rows.slice(start, at);
    if (!header)
      tables.push(
        ...(next ? [body.map(asCaption)] : splitAtGap(body)).map((part) => ({ rows: markHeadings(part) })),
      );
    else
      for (const table of tablesUnder(header, rows[start - header.height] as FileRow, body))
        tables.push(table);
    [header, start] = [next, at + (next?.height ?? 0)];
    at = Math.max(at, start - 1);
  }
  return tables;
}

/** Cells that have as many lines as one another, or that each open with a heading, are that many rows. */
function splitLines(row: FileRow): FileRow[] {
  if (!row.cells.some((cell) => cell.includes("\n"))) return [row];
  const columns = row.cells.map((cell) =>
    cell
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  );
  const filled = columns.filter((lines) => lines.length > 0);
  const height = filled.reduce((most, lines) => Math.max(most, lines.length), 0);
  if (
    filled.some((lines) => lines.length < height) &&
    !filled.every(([first = ""]) => isMarkedHeading(first))
  )
    return [row];
  refuseIf(height * columns.length > MAX_CELLS, "too-many-cells");
  return Array.from({ length: height }, (_, place) => ({
    ...row,
    cells: columns.map((column) => column[place] ?? ""),
  }));
}

function headerAt(
  rows: readonly FileRow[],
  at: number,
  isFirst: boolean,
  choices: Choices,
): Header | undefined {
  const { header, layout, column } = choices;
  const [previous, row, next] = [rows[at - 1], rows[at] as FileRow, rows[at + 1]];
  if (typeof header === "number" && isFirst && layout !== "columns")
    return row.line >= header ? headerOf(row) : undefined;
  if (isLone(row) || row.aside || (header === "none" && layout !== "columns")) return undefined;
  const above = isFirst && at <= MAX_ROWS_ABOVE_HEADER ? rows.slice(0, at) : undefined;
  const isTop = above?.every(isCaption) === true && !firstCell(row).endsWith(":");
  const isWider = above?.every((one) => filledCells(one).length < filledCells(row).length);
  const isApart =
    opensParagraph(rows, at) || (previous && isLone(previous)) || startsLikeHeading(firstCell(row));
  if (!isTop && !isWider && !isApart) return undefined;

  const isForced = layout === "columns" && isTop;
  const strips = layout === "columns" || !(layout || column) ? sideBySide(row, next, isForced) : undefined;
  if (strips) return strips;
  const isHeader = isFirst ? !firstCell(row).endsWith(":") : shareOf(filledCells(row), isColumnName) > 0.5;
  if (isHeader && namesSeveralThings(row.cells)) return headerOf(row, !isFirst);
  if (!isTop || layout === "words" || !mayBeHeader(row, rows.slice(at + 1, at + 20))) return undefined;
  // A row of wider labels may stand above the names of the columns.
  const isAboveNames = next && filledCells(next).every(isColumnName) && namesSeveralThings(next.cells);
  return isAboveNames ? { ...headerOf(next, true), height: 2 } : headerOf(row, true);
}

/** An empty column between two pairs of columns parts two tables. */
function splitAtGap(rows: readonly FileRow[]): (readonly FileRow[])[] {
  const isFilled = (column: number): boolean => rows.some(({ cells }) => cells[column]);
  const hasGap = [0, 1, 3, 4].every(isFilled) && !isFilled(2);
  return hasGap ? [sliceRows(rows, 0, 2), ...splitAtGap(sliceRows(rows, 3))] : [rows];
}

function sliceRows(rows: readonly FileRow[], start: number, end?: number, group?: string): FileRow[] {
  return rows.flatMap((row) => {
    const cells = row.cells.slice(start, end);
    while (cells.at(-1) === "") cells.pop();
    // In a document, a week's words are often the lines of one cell.
    return cells.length > 0 ? splitLines({ ...row, cells, group }) : [];
  });
}

/** A title, or a line such as « Classe : ; CE1 ». */
function isCaption(row: FileRow): boolean {
  const [first = "", second] = filledCells(row);
  return second === undefined || first.endsWith(":") || (isCode(second) && /^\p{Lu}/u.test(first));
}

/** Above a header, only the first caption and those that are marked as headings name anything. */
function asCaption(row: FileRow, at: number, rows: readonly FileRow[]): FileRow {
  const text = firstCell(row);
  if (
    rows.length > MAX_ROWS_ABOVE_HEADER ||
    !isCaption(row) ||
    (at > 0 && isLone(row) && !/^[\p{Lu}#\d]/u.test(text))
  )
    return row;
  const isTitle = at === 0 && (isLone(row) || /^(?:titre|title)/i.test(text));
  return isTitle || (isLone(row) && isMarkedHeading(text)) ? asHeading(row) : { ...row, aside: "heading" };
}

function* tablesUnder(
  { names, strips, isUnsure }: Header,
  top: FileRow,
  body: readonly FileRow[],
): Generator<Table> {
  if (isUnsure || body.length === 0) yield { rows: [{ ...top, aside: "heading" }] };
  if (!strips) return yield { names, headerLine: top.line, rows: markHeadings(body) };
  refuseIf(strips.length * body.length > MAX_CELLS, "too-many-cells");
  // A heading below the strips is that of the next ones.
  const last = body.slice(-1).filter((row) => isLone(row) && isMarkedHeading(firstCell(row)));
  const own = body.slice(0, body.length - last.length);
  const margin = sliceRows(own, 0, strips[0]?.start).filter((row) => !row.cells.every(isCode));
  yield { rows: margin.map((row) => ({ ...row, aside: "margin" })) };
  for (const [place, { start, group }] of strips.entries()) {
    const rows = sliceRows(own, start, strips[place + 1]?.start, group);
    if (group && rows.length === 0) rows.push({ line: top.line, cells: [group], aside: "heading" });
    yield { names, rows, layout: "columns", wordFirst: true };
  }
  yield { rows: last.map(asHeading) };
}
