import type { Row, Sheet } from "../sheet.js";

/** Tags belong to one row each. */
const TAGS = /^(?:tags?|étiquettes?)$/i;

/** Whether a column names each block of rows once, on the block's first row. */
export function isWrittenOnce({ columns, rows, isStructured }: Sheet, column: number): boolean {
  if (isStructured || !rows[0]?.cells[column] || TAGS.test(columns[column] ?? "")) return false;
  const labels = rows.flatMap(({ cells }) => cells[column] || []);
  return labels.length < rows.length && labels.every((label, index) => label !== labels[index - 1]);
}

/** A group written on the first row of its block holds for the whole block. */
export function fillDown(sheet: Sheet, column: number | undefined): readonly Row[] {
  if (column === undefined || column === sheet.sectionColumn || !isWrittenOnce(sheet, column))
    return sheet.rows;
  let group = "";
  return sheet.rows.map((row) => {
    const cells = [...row.cells];
    group = cells[column] || group;
    cells[column] = group;
    return { ...row, cells };
  });
}
