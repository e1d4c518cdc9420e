import { isCode } from "../cell.js";
import type { Choices } from "../choices.js";
import { MAX_CELLS, MAX_ROWS_ABOVE_HEADER, refuseIf } from "../limits.js";
import type { FileRow } from "../sheet.js";
import { type Header, headerAt, isCaption } from "./headers.js";
import { isMarkedHeading } from "./headings.js";
import { asHeading } from "./outline.js";
import { expand, firstCell, isLone, type Table } from "./rows.js";

/** Cuts rows of cells into tables: one at each header, and one for each of those that stand side by side. */
export function readTables(source: readonly FileRow[], choices: Choices): Table[] {
  const rows = expand(source, splitLines);
  const headers: (Header & { at: number })[] = [];
  for (let at = 0; at < rows.length; at++) {
    const header = headerAt(rows, at, headers.length === 0, choices);
    if (header) headers.push({ ...header, at });
    at += (header?.height ?? 1) - 1;
  }
  const above = rows.slice(0, headers[0]?.at);
  const areCaptions = headers.length > 0 && above.length <= MAX_ROWS_ABOVE_HEADER;
  const tables = headers.flatMap(({ at, ...header }, place) =>
    tablesUnder(header, rows[at] as FileRow, rows.slice(at + header.height, headers[place + 1]?.at)),
  );
  return [{ rows: areCaptions ? above.map(asCaption) : above }, ...tables];
}

/** Cells that have as many lines as one another are that many rows, unless a bullet holds the lines together. */
function splitLines(row: FileRow): FileRow[] {
  if (
    !row.cells.some((cell) => cell.includes("\n")) ||
    (row.cells.length === 1 && /^[•◦#]/.test(firstCell(row)))
  )
    return [row];
  const columns = row.cells.map((cell) => cell.match(/\S(?:.*\S)?/g) ?? []);
  const filled = columns.filter((lines) => lines.length > 0);
  const height = filled.reduce((most, lines) => Math.max(most, lines.length), 0);
  const areLists = filled.every(([first = ""]) => isMarkedHeading(first));
  if (!areLists && filled.some((lines) => lines.length < height)) return [row];
  refuseIf(height * columns.length > MAX_CELLS, "too-many-cells");
  return Array.from({ length: height }, (_, place) => ({
    ...row,
    cells: columns.map((column) => column[place] ?? ""),
  }));
}

/** Above a header, only the first caption and those that are marked as headings name anything. */
function asCaption(row: FileRow, at: number, rows: readonly FileRow[]): FileRow {
  const text = firstCell(row);
  const looksLikeOne = /^[\p{Lu}#\d]/u.test(text)
    ? rows.length === 1 || isCaption(row)
    : at === 0 && isLone(row);
  if (row.aside || !looksLikeOne) return row;
  const isName = isLone(row) ? at === 0 || isMarkedHeading(text) : /^(?:titre|title)/i.test(text);
  return isName ? asHeading(row) : { ...row, aside: "heading" };
}

function tablesUnder({ names, strips, isUnsure }: Header, top: FileRow, body: readonly FileRow[]): Table[] {
  const reported: Table = { rows: isUnsure || body.length === 0 ? [{ ...top, aside: "heading" }] : [] };
  if (!strips) return [reported, { names, headerLine: top.line, rows: body }];
  refuseIf(strips.length * body.length > MAX_CELLS, "too-many-cells");
  // A heading below the strips is that of the next ones.
  const last = body.slice(-1).filter((row) => isLone(row) && isMarkedHeading(firstCell(row)));
  const own = body.slice(0, body.length - last.length);
  const margin = sliceRows(own, 0, strips[0]?.start).filter((row) => !row.cells.every(isCode));
  const tables = strips.map(({ start, group }, place) => {
    const rows = sliceRows(own, start, strips[place + 1]?.start, group);
    if (group && rows.length === 0) rows.push({ line: top.line, cells: [group], aside: "heading" });
    return { names, rows, isArranged: true, wordFirst: true };
  });
  const notes: Table = { rows: margin.map((row) => ({ ...row, aside: "margin" })) };
  return [reported, notes, ...tables, { rows: last.map(asHeading) }];
}

function sliceRows(rows: readonly FileRow[], start: number, end?: number, group?: string): FileRow[] {
  return rows.flatMap((row) => {
    const cells = row.cells.slice(start, end);
    while (cells.at(-1) === "") cells.pop();
    // In a document, a week's words are often the lines of one cell.
    return cells.length > 0 ? splitLines({ ...row, cells, group }) : [];
  });
}
