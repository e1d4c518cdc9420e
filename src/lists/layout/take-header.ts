import { standsOut, toLabel } from "../cell.js";
import type { Row, Table } from "../sheet.js";
import { findHeader } from "./header.js";
import { isHeading } from "./headings.js";
import { parseColumnName } from "./names.js";
import { firstCell, followsBlankLine, labelOf, loneCell, setAside } from "./rows.js";

/** The line of the header, or `"none"`. */
export type HeaderChoice = number | "none";

/** Names the columns, and takes the header out of the rows with what stands above it. */
export function takeHeader(table: Table, chosen?: HeaderChoice): Table {
  const header = table.columns || chosen === "none" ? undefined : locate(table, chosen);
  const row = header && table.rows[header.index];
  if (!row) return table;
  const above = table.rows.slice(0, header.index);
  const below = table.rows.slice(header.index + 1);
  // Where each week has a table of its own, the first week's name stands above the first header.
  const opening = below.findIndex(isHeading) > 0 ? above.slice(-1).filter(isHeading) : [];
  const [title, ...captions] = above.filter((one) => one !== opening[0]);
  const repeats = below.filter((one, index) => repeatsHeader(row, one, below[index - 1]));
  return {
    ...setAside({ ...table, rows: [...opening, ...below] }, [
      // What might have been words is reported.
      ...(header.isSure || !title ? [] : [title]),
      ...captions,
      ...(header.isSure ? [] : [row]),
      ...repeats,
    ]),
    ...(title && { title: labelOf(title) }),
    columns: row.cells.map(toLabel),
    headerLine: row.line,
  };
}

function locate(table: Table, line: number | undefined): ReturnType<typeof findHeader> {
  const { rows, layout, wordFirst } = table;
  if (line !== undefined) return { index: rows.findIndex((row) => row.line >= line), isSure: true };
  if (layout === "words") return undefined;
  const found = findHeader(rows);
  // In typed lines, « mot : suite de lettres » is an entry.
  if (found && (found.isSure || !wordFirst)) return found;
  return namesLoneColumn(rows) ? { index: 0, isSure: false } : undefined;
}

/** « Mots » or « Français » above a plain list. Written like the words below it, « mot » is one of them. */
function namesLoneColumn([row, next]: readonly Row[]): boolean {
  const text = row && loneCell(row);
  if (!row || !next || !text || isHeading(row) || !loneCell(next)) return false;
  const name = parseColumnName(text);
  if (name?.role !== "word" && !name?.language) return false;
  return (
    /^(?:mots|words)\b|^mot à/i.test(text) ||
    /^(?:Mot|Word)$/.test(text) ||
    standsOut(text, [firstCell(next)])
  );
}

/** The header again, at the top of a new block. Anywhere else, these cells are a word and its clue. */
function repeatsHeader(header: Row, row: Row, previous: Row | undefined): boolean {
  if (!previous || row.cells.length !== header.cells.length) return false;
  return (
    (followsBlankLine(row, previous) || isHeading(previous)) &&
    row.cells.every((cell, column) => cell.toLowerCase() === header.cells[column]?.toLowerCase())
  );
}
