import { isCapitalised } from "../cell.js";
import { namesSeveralThings } from "../names.js";
import type { Block, FileRow, Sheet } from "../sheet.js";
import { arrange } from "./arrange.js";
import { headerOf, namesLoneColumn } from "./headers.js";
import { asHeading, mayBeHeading, nameGroups } from "./headings.js";
import { expand, firstCell, isLone, opensParagraph, type Table } from "./rows.js";
import { splitPair } from "./runs.js";
import { type LayoutChoices, readTables } from "./tables.js";
import { readTyped } from "./typed.js";

/** From the blocks of a sheet to tables of one entry a row. Each block is read on its own. */
export function layOut(sheet: Sheet, choices: LayoutChoices): { title?: string; tables: Table[] } {
  const blocks = sheet.blocks.filter(({ rows }) => rows.length > 0);
  const found = blocks.flatMap((block) =>
    block.names
      ? { ...block, isStructured: true }
      : readBlock(block, choices).map((table) => arrange(table, choices.layout)),
  );
  const { title, tables } = nameGroups(
    found
      .filter(({ rows }) => rows.length > 0)
      .map(withNameOfNext)
      .map(withNamesAbove()),
  );
  return { title: sheet.title ?? title, tables };
}

function readBlock({ rows }: Block, choices: LayoutChoices): Table[] {
  const [first] = rows as [FileRow];
  if (!rows.every(isLone) || typeof choices.header === "number")
    // Lines above the first header may have been typed.
    return readTables(rows, choices).flatMap((table) =>
      table.names || choices.separator || !table.rows.every(isLone)
        ? table
        : readTyped(expand(table.rows, linesOf), choices.layout),
    );
  const pair = { ...first, cells: splitPair(firstCell(first)) };
  const isSure = namesSeveralThings(pair.cells);
  const hasHeader = choices.header !== "none" && !first.aside && (isSure || namesLoneColumn(rows));
  const lines = expand(hasHeader ? rows.slice(1) : rows, linesOf);
  const tables = choices.separator ? readTables(lines, choices) : readTyped(lines, choices.layout);
  if (!hasHeader) return tables;
  const named = tables.map((table) => ({ ...table, names: headerOf(pair).names, headerLine: first.line }));
  return isSure ? named : [{ rows: [{ ...first, aside: "heading" }] }, ...named];
}

/** Each line of a lone cell is a row, unless a bullet holds them together. */
function linesOf(row: FileRow): FileRow[] {
  const text = firstCell(row);
  if (row.cells.length === 1 && (!text.includes("\n") || /^[•◦#]/.test(text))) return [row];
  return text.split("\n").flatMap((line) => (line.trim() ? { ...row, cells: [line.trim()] } : []));
}

/** A short line that stands apart, just above a table, names it. */
function withNameOfNext(table: Table, place: number, tables: readonly Table[]): Table {
  const { rows } = table;
  const [previous, last, next] = [rows.at(-2), rows.at(-1) as FileRow, tables[place + 1]];
  const isApart = !previous || !mayBeHeading(previous) || opensParagraph(rows, rows.length - 1);
  const isName =
    next &&
    !next.rows[0]?.rank &&
    !last.aside &&
    isApart &&
    isCapitalised(firstCell(last)) &&
    mayBeHeading(last);
  return isName && !table.layout ? { ...table, rows: [...rows.slice(0, -1), asHeading(last)] } : table;
}

/** A table with no header of its own goes on under the last one, if it is as wide. */
function withNamesAbove(): (table: Table) => Table {
  let names: readonly string[] | undefined;
  return (table) => {
    if (table.headerLine && !table.wordFirst) names = table.names;
    const goesOn =
      !table.names && !table.wordFirst && table.rows.some(({ cells }) => cells.length === names?.length);
    return goesOn ? { ...table, names } : table;
  };
}
