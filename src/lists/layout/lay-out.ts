import { countWords, isCapitalised } from "../cell.js";
import type { Choices } from "../choices.js";
import { namesSeveralThings } from "../names.js";
import type { Block, FileRow, Sheet } from "../sheet.js";
import { arrange } from "./arrange.js";
import { headerOf, namesLoneColumn } from "./headers.js";
import { isMarkedHeading, markHeadings, mayBeHeading } from "./headings.js";
import { asHeading, nameGroups } from "./outline.js";
import { expand, firstCell, isLone, opensParagraph, type Table } from "./rows.js";
import { runLength } from "./runs.js";
import { readTables } from "./tables.js";
import { readTyped } from "./typed.js";

/** From the blocks of a sheet to tables of one entry a row. Each block is read on its own. */
export function layOut(sheet: Sheet, choices: Choices): { title?: string; tables: Table[] } {
  const blocks = sheet.blocks.filter(({ rows }) => rows.length > 0);
  const found = blocks.flatMap((block, place) =>
    block.names
      ? { ...block, isStructured: true }
      : readBlock(withNameOf(blocks[place + 1], block.rows), choices).map((table) =>
          arrange(table, choices.layout),
        ),
  );
  const { title, tables } = nameGroups(found.filter(({ rows }) => rows.length > 0));
  return { title: sheet.title ?? title, tables };
}

function readBlock(rows: readonly FileRow[], choices: Choices): Table[] {
  const { header, separator, layout } = choices;
  const divide = (lines: readonly FileRow[]): Table[] =>
    separator ? [{ rows: markHeadings(lines) }] : readTyped(expand(lines, linesOf), layout);
  // Lines above the first header of a table may have been typed too.
  if (!rows.every(isLone) || typeof header === "number")
    return readTables(rows, choices).flatMap((table) =>
      table.names || !table.rows.every(isLone) ? table : divide(table.rows),
    );
  if (header === "none") return divide(rows);
  if (!namesLoneColumn(rows)) return divide(rows).map(withTypedHeader);
  const [first, ...rest] = rows as [FileRow];
  const { names } = headerOf({ ...first, cells: [firstCell(first)] });
  return divide([{ ...first, aside: "heading" }, ...rest]).map((table) => ({ ...table, names }));
}

/** « mot : indice » above lines of that form. */
function withTypedHeader(table: Table): Table {
  const top = table.names ? undefined : table.rows.find((row) => !row.aside);
  if (!top || !namesSeveralThings(top.cells)) return table;
  const rows = table.rows.map((row): FileRow => (row === top ? { ...row, aside: "heading" } : row));
  return { ...table, rows, names: headerOf(top).names, headerLine: top.line };
}

/** Each line of a lone cell is a row, unless a bullet holds them together. */
function linesOf(row: FileRow): FileRow[] {
  const text = firstCell(row);
  if (row.cells.length === 1 && (!text.includes("\n") || /^[•◦#]/.test(text))) return [row];
  return text.split("\n").flatMap((line) => (line.trim() ? { ...row, cells: [line.trim()] } : []));
}

/** The line just above a table names it, if it is the only one or if it stands apart. */
function withNameOf(next: Block | undefined, rows: readonly FileRow[]): readonly FileRow[] {
  const [previous, last] = [rows.at(-2), rows.at(-1) as FileRow];
  const text = firstCell(last);
  if (!next || next.rows.every(isLone) || last.aside || !isLone(last) || !/^\p{L}/u.test(text)) return rows;
  const isAlone = !previous || isMarkedHeading(firstCell(previous));
  const isApart = previous && (!mayBeHeading(previous) || opensParagraph(rows, rows.length - 1));
  const isName = isAlone ? mayBeCaption(text) : isApart && isCapitalised(text) && mayBeHeading(last);
  return isName ? [...rows.slice(0, -1), asHeading(last)] : rows;
}

/** « Les bêtes », « les bêtes - pour jeudi », but no sentence, run of words or « chat : cat ». */
function mayBeCaption(text: string): boolean {
  const isPhrase = countWords(text) > 2 && !/[:=]/.test(text);
  return (isCapitalised(text) || isPhrase) && runLength(text) < 3 && !/[.!?]$/.test(text);
}
