import { printable } from "../core/word.js";
import { countWords, isCode, isPartOfSpeech, startsLikeHeading } from "./cell.js";
import { RowCollector } from "./limits.js";
import { parseColumnName } from "./names.js";
import { shareOf } from "./sample.js";
import type { Row, Sheet } from "./sheet.js";

interface Header {
  /** Its place among the rows. */
  readonly index: number;
  /** False when it might be a row of words. */
  readonly isSure: boolean;
}

const MAX_ROWS_ABOVE_HEADER = 10;
const ROWS_COMPARED = 20;
/** « mot » and « indice » suggest a header even alone. Further down their ranks, « réponse » does not. */
const USUAL_NAMES = 4;
const MAX_LABEL_LENGTH = 120;

/** Tells the title, the header and the headings of a table from its data. */
export function toSheet(rows: readonly Row[], { sureHeaderOnly = false } = {}): Sheet {
  const header = findHeader(rows);
  if (!header || (sureHeaderOnly && !header.isSure)) return toSheetWithoutHeader(rows);
  const above = rows.slice(0, header.index);
  const data = rows.slice(header.index + 1);
  const names = rows[header.index]?.cells ?? [];
  const headings = header.isSure ? above.slice(1) : rows.slice(0, header.index + 1);
  return {
    ...(above[0] && { title: labelOf(above[0]) }),
    columns: nameColumns(names, data),
    rows: data,
    ...(headings.length > 0 && { headings }),
  };
}

/** The names, fit to print, then `""` as far as the widest row. */
export function nameColumns(names: readonly string[], rows: readonly Row[]): string[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), names.length);
  return Array.from({ length: width }, (_, column) => toLabel(names[column] ?? ""));
}

export function toLabel(text: string): string {
  return printable(text.slice(0, MAX_LABEL_LENGTH));
}

/** A header has two cells or more, so the first word of a plain list is never taken for one. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let widestAbove = 1;
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1).entries()) {
    const width = filledCells(row).length;
    const below = rows.slice(index + 1, index + 1 + ROWS_COMPARED);
    const startsBlock = row.line - 1 !== rows[index - 1]?.line;
    const headsTable =
      (startsBlock && (index === 0 || below.length === 0)) ||
      shareOf(below, (next) => next.cells.length > 1) >= 0.5;
    if (width > 1 && headsTable) {
      // Only a wider row can follow lines such as « Classe : ; CE1 » that are not data.
      const isAboveData = width > widestAbove || rows.slice(0, index).every(isCaption);
      if (isAboveData && namesSeveralThings(row)) return { index, isSure: true };
      if (widestAbove === 1 && mayBeHeader(row, below)) return { index, isSure: false };
    }
    widestAbove = Math.max(widestAbove, width);
  }
  return undefined;
}

function isCaption(row: Row): boolean {
  const [first = "", second] = filledCells(row);
  return second === undefined || first.endsWith(":") || isCode(second);
}

/** « mot ; indice » is a header, but « semaine ; week » and « mot ; nom » are rows of a list. */
function namesSeveralThings(row: Row): boolean {
  const meanings = filledCells(row).flatMap((cell, place) => {
    const name = parseColumnName(cell);
    if (!name || (place > 0 && isPartOfSpeech(cell))) return [];
    return `${name.role} ${name.language} ${name.role === "side" ? name.rank : cell.replace(/\D/g, "")}`;
  });
  return new Set(meanings).size > 1;
}

/** Short labels, of which one is a known name or stands above a column of numbers. */
function mayBeHeader({ cells }: Row, below: readonly Row[]): boolean {
  if (below.length === 0 || cells.some((cell) => cell && (countWords(cell) > 2 || isCode(cell))))
    return false;
  return cells.some((cell, column) => {
    const values = below.map((row) => row.cells[column] ?? "").filter(Boolean);
    if (!cell || (isPartOfSpeech(cell) && shareOf(values, isPartOfSpeech) > 0.5)) return false;
    const name = parseColumnName(cell);
    const isUsual = (name?.role === "word" || name?.role === "clue") && name.rank < USUAL_NAMES;
    const isKnown = isUsual || name?.language !== undefined;
    return (isKnown && countWords(cell) === 1 && cell.length > 2) || shareOf(values, isCode) === 1;
  });
}

/** One heading is the title. Several are sections, and each gives its name to the rows below it. */
function toSheetWithoutHeader(rows: readonly Row[]): Sheet {
  const headings = rows.filter((row, index) => isHeading(row) || (index === 0 && isSetApart(row, rows[1])));
  const [first] = headings;
  if (!first || headings.length === rows.length) return { columns: nameColumns([], rows), rows };

  const isAside = new Set(headings);
  const data = rows.filter((row) => !isAside.has(row));
  const hasTitle = first === rows[0] && (headings.length === 1 || headings[1] === rows[1]);
  const sheet = { ...(hasTitle && { title: labelOf(first) }), columns: nameColumns([], data), headings };
  if (headings.every((row, index) => row === rows[index])) return { ...sheet, rows: data };

  const collector = new RowCollector();
  let section = "";
  for (const row of rows) {
    if (isAside.has(row)) section = labelOf(row);
    else collector.add(row.line, [...sheet.columns.map((_, column) => row.cells[column]), section]);
  }
  return {
    ...sheet,
    columns: [...sheet.columns, ""],
    rows: collector.take(),
    sectionColumn: sheet.columns.length,
  };
}

function isHeading({ cells }: Row): boolean {
  const first = cells[0] ?? "";
  return cells.length === 1 && (first.endsWith(":") || startsLikeHeading(first));
}

/** A first line is a title on two signs of three: it is long, a blank line follows, a table follows. */
function isSetApart(row: Row, next: Row | undefined): boolean {
  const [text = "", other] = filledCells(row);
  if (!next || other !== undefined) return false;
  const signs = [countWords(text) > 3, next.line > row.line + 1, filledCells(next).length > 1];
  return signs.filter(Boolean).length > 1;
}

function labelOf(row: Row): string {
  return toLabel(filledCells(row).join(" ")).replace(/^#+ | ?:$/g, "");
}

function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}
