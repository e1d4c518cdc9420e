import { isCode, mayNameGroup, startsLikeHeading, toLabel } from "../cell.js";
import { MAX_CELLS, Refusal, RowCollector } from "../limits.js";
import type { Row, Table } from "../sheet.js";
import { MAX_ROWS_ABOVE_HEADER } from "./header.js";
import { parseColumnName } from "./names.js";
import { filledCells, followsBlankLine, labelOf, setAside } from "./rows.js";

/** Blocks that stand side by side, under one or two rows of header. */
interface Band {
  /** The column at which each block starts. */
  readonly starts: readonly number[];
  readonly groups: readonly string[];
  /** The names of a block's columns. */
  readonly names: readonly string[];
  readonly height: number;
  /** The header has a cell that belongs to no block, and may head words of its own. */
  readonly hasStray?: boolean;
}

/**
 * Puts blocks that stand side by side one under the other, each as a group.
 *
 *     Semaine 1 ; Indice ; Semaine 2 ; Indice
 *     lapin     ; …      ; cahier    ; …
 */
export function unstackBlocks(table: Table): Table {
  const { rows, layout } = table;
  if (layout && layout !== "columns") return table;
  const top = rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1).findIndex((row) => filledCells(row).length > 1);
  const first = bandAt(rows, top, layout === "columns");
  if (!first) return table;
  if (first.hasStray && !layout) return { ...table, doubt: "columns" };

  const collector = new RowCollector();
  // More weeks may stand below the first ones, in a band of their own.
  for (let [at, band]: [number, Band | undefined] = [top, first]; band; band = laterBandAt(rows, at)) {
    const start = at + band.height;
    for (at = start; at < rows.length && !laterBandAt(rows, at); ) at++;
    addBlocks(collector, band, rows.slice(start, at));
  }
  const [title] = rows.slice(0, top);
  return {
    ...setAside(table, rows.slice(0, top)),
    ...(title && { title: labelOf(title) }),
    columns: first.names,
    rows: collector.take(),
    layout: "columns",
    wordFirst: true,
  };
}

function addBlocks(collector: RowCollector, { starts, groups, names }: Band, rows: readonly Row[]): void {
  if (starts.length * rows.length > MAX_CELLS) throw new Refusal("too-many-cells");
  const width = Math.max(names.length, (starts[1] ?? 0) - (starts[0] ?? 0));
  starts.forEach((start, block) => {
    for (const { line, cells } of rows) {
      const part = cells.slice(start, starts[block + 1] ?? start + width);
      // In a document, a week's words are often the lines of one cell.
      if (part.length > 1) collector.add(line, part, groups[block]);
      else for (const word of part.join("").split("\n")) collector.add(line, [word], groups[block]);
    }
  });
}

/** Among the words, « lundi ; mardi » is two of them: a further band must be set apart, or say « Semaine 4 ». */
function laterBandAt(rows: readonly Row[], at: number): Band | undefined {
  const row = rows[at];
  const isMarked = row && (followsBlankLine(row, rows[at - 1]) || row.cells.some(startsLikeHeading));
  return isMarked ? bandAt(rows, at) : undefined;
}

function bandAt(rows: readonly Row[], at: number, isForced = false): Band | undefined {
  const [row, next] = [rows[at], rows[at + 1]];
  if (!row || !next) return undefined;
  const repeated = repeatedNames(row);
  if (repeated) return { ...repeated, groups: [], height: 1 };

  const below = repeatedNames(next);
  const counts = new Map<string, number>();
  for (const cell of row.cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  // « Indice », or whatever comes again in each block.
  const namesColumn = (cell: string): boolean =>
    counts.get(cell) !== 1 || parseColumnName(cell)?.role === "clue";
  const opensBlock = (cell: string): boolean =>
    mayNameGroup(cell) || ((isForced || below !== undefined) && !namesColumn(cell));
  const starts = [...row.cells.keys()].filter((column) => row.cells[column] && opensBlock(row.cells[column]));
  const groups = starts.map((column) => toLabel(row.cells[column] ?? ""));
  if (starts.length < 2) return undefined;
  if (below?.starts.length === starts.length) return { ...below, groups, height: 2 };

  const [firstStart = 0, secondStart] = starts;
  const others = row.cells.filter((cell, column) => cell && !starts.includes(column));
  // In « lundi ; Monday » above « mardi ; Tuesday », or « Mot ; Semaine 1 ; Semaine 2 », these are no groups.
  const isHeader =
    row.cells.slice(0, firstStart).every((cell) => !cell || parseColumnName(cell)?.role === "other") &&
    next.cells.slice(0, firstStart).every(isCode) &&
    !mayNameGroup(next.cells[firstStart] ?? "");
  const hasStray = others.some((cell) => !namesColumn(cell) && !parseColumnName(cell));
  const names = ["", ...row.cells.slice(firstStart + 1, secondStart).map(toLabel)];
  return isHeader || isForced ? { starts, groups, names, height: 1, hasStray } : undefined;
}

/** « Mot ; Indice ; Mot ; Indice »: the same names, over and over. */
function repeatedNames(row: Row): Pick<Band, "starts" | "names"> | undefined {
  const names = filledCells(row).map((cell) => cell.toLowerCase());
  const period = names.indexOf(names[0] ?? "", 1);
  if (period < 0 || !names.every((name, place) => name === names[place % period] && parseColumnName(name)))
    return undefined;
  const starts = [...row.cells.keys()].filter((column) => row.cells[column]?.toLowerCase() === names[0]);
  return { starts, names: row.cells.slice(starts[0], starts[1]).map(toLabel) };
}
