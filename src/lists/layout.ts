import { printable } from "../core/word.js";
import { countWords, startsLikeHeading } from "./cell.js";
import { filledCells, findHeader, type Header } from "./header.js";
import { RowCollector } from "./limits.js";
import type { Row, Sheet } from "./sheet.js";

const MAX_LABEL_LENGTH = 120;

/** Tells the title, the header and the headings of a table from its data. */
export function toSheet(rows: readonly Row[], { sureHeaderOnly = false } = {}): Sheet {
  const header = findHeader(rows);
  return header && (header.isSure || !sureHeaderOnly)
    ? toSheetWithHeader(rows, header)
    : toSheetWithoutHeader(rows);
}

/** The names, fit to print, then `""` as far as the widest row. */
export function nameColumns(names: readonly string[], rows: readonly Row[]): string[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), names.length);
  return Array.from({ length: width }, (_, column) => toLabel(names[column] ?? ""));
}

export function toLabel(text: string): string {
  return printable(text.slice(0, MAX_LABEL_LENGTH));
}

function toSheetWithHeader(rows: readonly Row[], header: Header): Sheet {
  const names = rows[header.index]?.cells ?? [];
  const above = rows.slice(0, header.index);
  const below = rows.slice(header.index + 1);
  const inside = below.filter((row, index) => isHeading(row) || repeatsHeader(names, row, below[index - 1]));
  const sections = inside.filter(isHeading);
  // Where each week has a table of its own, the first week's name stands above the first header.
  const opening = sections[0] && sections[0] !== below[0] ? above.slice(-1).filter(isHeading) : [];
  const title = above.find((row) => row !== opening[0]);
  const outside = header.isSure ? above.filter((row) => row !== title) : rows.slice(0, header.index + 1);
  const headings = [...outside, ...inside];
  const data = without(below, inside);
  const sheet = {
    ...(title && { title: labelOf(title) }),
    columns: nameColumns(names, data),
    rows: data,
    ...(headings.length > 0 && { headings }),
  };
  return sections.length > 0 ? withSections(sheet, rows, [...opening, ...sections]) : sheet;
}

/** The header again, at the top of a new block. Anywhere else, these cells are a word and its clue. */
function repeatsHeader(names: readonly string[], row: Row, previous: Row | undefined): boolean {
  if (!previous || row.cells.length !== names.length) return false;
  const startsBlock = row.line > previous.line + 1 || isHeading(previous);
  return (
    startsBlock && row.cells.every((cell, column) => cell.toLowerCase() === names[column]?.toLowerCase())
  );
}

/** One heading is the title, and several are sections. */
function toSheetWithoutHeader(rows: readonly Row[]): Sheet {
  const headings = rows.filter((row, index) => isHeading(row) || (index === 0 && isSetApart(row, rows[1])));
  const [first] = headings;
  if (!first || headings.length === rows.length) return { columns: nameColumns([], rows), rows };

  const data = without(rows, headings);
  const hasTitle = first === rows[0] && (headings.length === 1 || headings[1] === rows[1]);
  const sheet = {
    ...(hasTitle && { title: labelOf(first) }),
    columns: nameColumns([], data),
    rows: data,
    headings,
  };
  return headings.every((row, index) => row === rows[index]) ? sheet : withSections(sheet, rows, headings);
}

/** Adds a column that names, for each row of the sheet, the last of `sections` before it in `allRows`. */
function withSections(sheet: Sheet, allRows: readonly Row[], sections: readonly Row[]): Sheet {
  const collector = new RowCollector();
  let [nextSection, nextRow] = [0, 0];
  let name = "";
  for (const row of allRows) {
    if (row === sections[nextSection]) {
      name = labelOf(row);
      nextSection++;
    } else if (row === sheet.rows[nextRow]) {
      collector.add(row.line, [...sheet.columns.map((_, column) => row.cells[column]), name]);
      nextRow++;
    }
  }
  return {
    ...sheet,
    columns: [...sheet.columns, ""],
    rows: collector.take(),
    sectionColumn: sheet.columns.length,
  };
}

function without(rows: readonly Row[], unwanted: readonly Row[]): readonly Row[] {
  const isUnwanted = new Set(unwanted);
  return isUnwanted.size > 0 ? rows.filter((row) => !isUnwanted.has(row)) : rows;
}

/** The text of a row that has one filled cell, in whichever column. */
function loneCell({ cells }: Row): string | undefined {
  return cells.findIndex(Boolean) === cells.length - 1 ? cells.at(-1) : undefined;
}

function isHeading(row: Row): boolean {
  const text = loneCell(row);
  return text !== undefined && (text.endsWith(":") || startsLikeHeading(text));
}

/** A first line is a title on two signs of three: it is long, a blank line follows, a table follows. */
function isSetApart(row: Row, next: Row | undefined): boolean {
  const text = loneCell(row);
  if (!next || text === undefined) return false;
  const signs = [countWords(text) > 3, next.line > row.line + 1, filledCells(next).length > 1];
  return signs.filter(Boolean).length > 1;
}

function labelOf(row: Row): string {
  return toLabel(filledCells(row).join(" ")).replace(/^#+ | ?:$/g, "");
}
