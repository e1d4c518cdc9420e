import { countWords, isCapitalised, mayNameGroup, standsOut, startsLikeHeading } from "../cell.js";
import type { Row, Table } from "../sheet.js";
import { filledCells, firstCell, firstRows, followsBlankLine, labelOf, loneCell, setAside } from "./rows.js";

/** A first line with this many words is long enough for a title. */
const TITLE_WORDS = 4;

/** Takes the title and the headings out of the rows. One heading at the top is the title; the others are groups. */
export function takeHeadings(table: Table): Table {
  const { rows } = table;
  const openers = table.columns ? undefined : unmarkedHeadings(table);
  const headings = rows.filter(
    (row, index) => isHeading(row) || openers?.has(row) || (index === 0 && !table.columns && isTitle(table)),
  );
  const [first] = headings;
  if (!first || headings.length === rows.length) return table;

  const isFirstTitle =
    !table.columns?.length && first === rows[0] && (headings.length === 1 || headings[1] === rows[1]);
  const areAllOnTop = !table.columns?.length && headings.every((row, index) => row === rows[index]);
  const grouped = areAllOnTop ? table : { ...table, rows: underHeadings(rows, new Set(headings)) };
  return { ...(isFirstTitle && { title: labelOf(first) }), ...setAside(grouped, headings) };
}

export function isHeading(row: Row): boolean {
  const text = row.group === undefined ? loneCell(row) : undefined;
  return text !== undefined && (text.endsWith(":") || startsLikeHeading(text));
}

function underHeadings(rows: readonly Row[], headings: ReadonlySet<Row>): Row[] {
  let group = "";
  return rows.map((row) => {
    if (!headings.has(row)) return row.group || !group ? row : { ...row, group };
    group = labelOf(row);
    return row;
  });
}

/** Whether the first line, which has no mark of a heading, is set apart from the rest as a title is. */
function isTitle(table: Table): boolean {
  const [row, ...rest] = firstRows(table);
  const text = row && loneCell(row);
  const [next] = rest;
  if (!row || !next || text === undefined) return false;
  const isLong = countWords(text) >= TITLE_WORDS;
  const headsTable = filledCells(next).length > 1;
  if (!followsBlankLine(next, row)) return isLong && headsTable;
  // A blank line says little where there are others, or after a word that looks like all the rest.
  const isOnlyGap = !rest.some((one, index) => followsBlankLine(one, rest[index - 1]));
  const looksDifferent = isCapitalised(text) || (!isOneWord(row) && rest.every(isOneWord));
  return isLong || headsTable || (isOnlyGap && looksDifferent) || (isCapitalised(text) && isHeading(next));
}

/**
 * Headings that have no mark but their look: each has a capital above a word that has none, and besides it
 * follows a blank line, is all in capitals, or is a day. The list must open with one, perhaps after a title.
 */
function unmarkedHeadings(table: Table): Set<Row> | undefined {
  const looksLikeOne = (row: Row, index: number, rows: readonly Row[]): boolean => {
    const [text, next] = [loneCell(row), rows[index + 1]];
    if (!text || !next || followsBlankLine(next, row) || !standsOut(text, [firstCell(next)])) return false;
    return (
      index === 0 ||
      followsBlankLine(row, rows[index - 1]) ||
      text === text.toUpperCase() ||
      mayNameGroup(text)
    );
  };
  const sample = firstRows(table);
  const found = sample.filter(looksLikeOne);
  const otherBlocks = sample.filter(
    (row, index) => index > 0 && followsBlankLine(row, sample[index - 1]) && !found.includes(row),
  );
  if (found.length < 2 || sample.indexOf(found[0] as Row) > 1 || otherBlocks.length > 0) return undefined;
  return new Set(table.rows.filter(looksLikeOne));
}

function isOneWord(row: Row): boolean {
  return countWords(firstCell(row)) === 1;
}
