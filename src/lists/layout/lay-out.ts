import type { Choices } from "../choices.js";
import type { FileRow, Sheet } from "../sheet.js";
import { arrange } from "./arrange.js";
import { markCaption, markHeadings } from "./headings.js";
import { nameGroups } from "./outline.js";
import { isLone, type Table } from "./rows.js";
import { readTables } from "./tables.js";
import { readTyped } from "./typed.js";

/** From the blocks of a sheet to tables of one entry a row. Each block is read on its own. */
export function layOut(sheet: Sheet, choices: Choices): { title?: string; tables: Table[] } {
  const blocks = sheet.blocks.filter(({ rows }) => rows.length > 0);
  const found = blocks.flatMap((block, place) => {
    if (block.names) return { ...block, isStructured: true };
    const isAboveTable = blocks[place + 1]?.rows.every(isLone) === false;
    return readBlock(isAboveTable ? markCaption(block.rows) : block.rows, choices);
  });
  const { title, tables } = nameGroups(found.filter(({ rows }) => rows.length > 0));
  return { title: sheet.title ?? title, tables };
}

/** What stands under one header, or under none, is typed text if each of its rows has one cell. */
function readBlock(rows: readonly FileRow[], choices: Choices): Table[] {
  return readTables(rows, choices).flatMap((table) => {
    if (table.isArranged) return table;
    const isTyped = !choices.separator && (table.names?.length ?? 0) < 2 && table.rows.every(isLone);
    const parts = isTyped ? readTyped(table.rows, choices) : [{ rows: markHeadings(table.rows) }];
    return parts.map((part) => arrange({ ...table, ...part }, choices.layout));
  });
}
