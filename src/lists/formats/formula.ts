/** A spreadsheet runs a cell that starts with `=`, `+`, `-` or `@`, unless an apostrophe comes first. */
export function escapeFormula(cell: string): string {
  // A cell that already looks escaped gains an apostrophe too, so that reading it back is exact.
  return /^'*[=+\-@]/.test(cell) ? `'${cell}` : cell;
}

export function unescapeFormula(cell: string): string {
  return /^'+[=+\-@]/.test(cell) ? cell.slice(1) : cell;
}
