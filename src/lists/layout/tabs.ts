import { bareWord, countWords } from "../cell.js";
import { shareOf } from "../sample.js";
import type { Row, Table } from "../sheet.js";
import { firstRows, loneCell } from "./rows.js";

/** From this many words, a lone cell reads as an instruction. */
const NOTE_WORDS = 3;

/** Whether a workbook's tab is a cover or a page of instructions, rather than a list. */
export function isNote(tab: Table): boolean {
  const rows = firstRows(tab);
  const isSentence = (row: Row): boolean => countWords(bareWord(loneCell(row) ?? "")) >= NOTE_WORDS;
  return rows.every(loneCell) && (rows.length === 1 || shareOf(rows, isSentence) >= 0.5);
}
