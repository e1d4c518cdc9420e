import { MAX_ROWS, refuseIf } from "../limits.js";
import type { Block, FileRow, ListLayout } from "../sheet.js";

/** A block, or a part of one, on its way to one entry a row. */
export interface Table extends Block {
  /** The line where its names were found. */
  readonly headerLine?: number;
  /** The format named the columns, so that an empty cell means nothing more than that. */
  readonly isStructured?: boolean;
  /** It has one entry a row already. */
  readonly isArranged?: boolean;
  /** A layout that is as plausible as `rows`: the user must be asked. */
  readonly rival?: ListLayout;
}

/** A form is judged on this many rows, so that a dictionary costs no more than a short list. */
export const JUDGED_ROWS = 200;

/** The first rows that may hold an entry. */
export function sampleOf(rows: readonly FileRow[]): FileRow[] {
  return rows.slice(0, JUDGED_ROWS).filter((row) => !row.aside);
}

export function filledCells({ cells }: FileRow): string[] {
  return cells.filter(Boolean);
}

export function firstCell({ cells }: FileRow): string {
  return cells.find(Boolean) ?? "";
}

/** Whether one cell is filled, in whichever column. */
export function isLone({ cells }: FileRow): boolean {
  return cells.findIndex(Boolean) === cells.length - 1;
}

/** Whether a row is the first, or follows a blank line or a heading. */
export function opensParagraph(rows: readonly FileRow[], at: number): boolean {
  const previous = rows[at - 1];
  return !previous || previous.aside === "heading" || (rows[at]?.line ?? 0) > previous.line + 1;
}

/** Replaces each row that may hold an entry by any number of rows, within the limit on entries. */
export function expand(
  rows: readonly FileRow[],
  rowsOf: (row: FileRow, at: number) => Iterable<FileRow>,
): FileRow[] {
  const expanded: FileRow[] = [];
  rows.forEach((row, at) => {
    for (const one of row.aside ? [row] : rowsOf(row, at))
      refuseIf(expanded.push(one) > MAX_ROWS, "too-many-entries");
  });
  return expanded;
}

/** A row for each word. */
export function* spreadWords(row: FileRow, words: Iterable<string>, group = row.group): Generator<FileRow> {
  for (const word of words) yield { line: row.line, cells: [word], group, run: row.cells[0] };
}
