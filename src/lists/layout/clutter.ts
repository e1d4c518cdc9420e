import { isCode, isTickBox } from "../cell.js";
import type { Table } from "../sheet.js";
import { filledCells, firstRows, loneCell, setAside } from "./rows.js";

const TOTAL = /^(?:total|totaux|nombre de mots|nb de mots|word count)(?: ?:? ?\d+(?: mots| words)?| ?:)?$/i;

/** Tick boxes are often drawn far below the last word. Alone in a row, one is nothing at all. */
export function dropSpareTickBoxes(table: Table): Table {
  const sample = firstRows(table);
  const boxes = sample.filter((row) => isTickBox(loneCell(row) ?? ""));
  const hasTable = sample.some((row) => filledCells(row).length > 1);
  // In a list of words, « vrai » and « faux » each come once.
  if (!hasTable || new Set(boxes.map(loneCell)).size === boxes.length) return table;
  return { ...table, rows: table.rows.filter((row) => !isTickBox(loneCell(row) ?? "")) };
}

/** A last row that reads « Total ; 12 ». Without its number, « total » is a word. */
export function setTotalAside(table: Table): Table {
  const last = table.rows.at(-1);
  const [label = "", ...figures] = last ? filledCells(last) : [];
  const isTotal = TOTAL.test(label) && /\d/.test(label + figures.join("")) && figures.every(isFigure);
  return last && isTotal ? setAside(table, [last]) : table;
}

function isFigure(cell: string): boolean {
  return isCode(cell.replace(/ (?:mots|words)$/, ""));
}
