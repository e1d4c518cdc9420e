import { toLabel } from "../cell.js";
import type { Row, Table } from "../sheet.js";

/** A layout is judged on this many rows, so that a dictionary costs no more than a short list. */
const JUDGED_ROWS = 200;

/** What comes before the title in the page's CSV. */
export const TITLE_CAPTION = /^(?:titre|title) ?:(?: |$)/i;

export function firstRows({ rows }: Table): readonly Row[] {
  return rows.slice(0, JUDGED_ROWS);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function firstCell({ cells }: Row): string {
  return cells.find(Boolean) ?? "";
}

/** The text of a row that has one filled cell, in whichever column. */
export function loneCell({ cells }: Row): string | undefined {
  return cells.findIndex(Boolean) === cells.length - 1 ? cells.at(-1) : undefined;
}

export function labelOf(row: Row): string {
  return toLabel(filledCells(row).join(" ")).replace(TITLE_CAPTION, "");
}

export function followsBlankLine(row: Row, previous: Row | undefined): boolean {
  return previous !== undefined && row.line > previous.line + 1;
}

/** Takes rows out of the table, and keeps them to be reported. */
export function setAside(table: Table, unwanted: readonly Row[]): Table {
  if (unwanted.length === 0) return table;
  const isUnwanted = new Set(unwanted);
  return {
    ...table,
    rows: table.rows.filter((row) => !isUnwanted.has(row)),
    headings: [...(table.headings ?? []), ...unwanted],
  };
}
