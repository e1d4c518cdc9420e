import { bareWord, countWords } from "../cell.js";
import { RowCollector } from "../limits.js";
import { shareOf } from "../sample.js";
import type { Row, Table } from "../sheet.js";
import { filledCells, firstRows, followsBlankLine, loneCell } from "./rows.js";
import { guessSpelling } from "./spelling.js";

/** From this many words, a line reads as a sentence rather than as a word to guess. */
const SENTENCE_WORDS = 4;
/** Fewer pairs of lines can alternate by chance. */
const MIN_PAIRS = 3;
const NEARLY_ALL = 0.8;

/** Adds a line that has no separator to the clue above it, as in Quizlet's definitions of several lines. */
export function joinContinuedLines(table: Table): Table {
  const verdict = table.layout ?? judgeCards(table);
  if (verdict === "doubt") return { ...table, doubt: table.doubt ?? "cards" };
  if (verdict !== "cards") return table;
  const rows: (Row & { cells: string[] })[] = [];
  table.rows.forEach((row, index) => {
    const card = rows.at(-1)?.cells ?? [];
    if (card.length > 1 && continues(row, table.rows[index - 1])) card[card.length - 1] += ` ${row.cells[0]}`;
    else rows.push({ ...row, cells: [...row.cells] });
  });
  return { ...table, rows, layout: "cards", wordFirst: true };
}

function continues(row: Row, previous: Row | undefined): boolean {
  return previous !== undefined && row.cells.length === 1 && !followsBlankLine(row, previous);
}

function judgeCards(table: Table): "cards" | "doubt" | undefined {
  if (table.columns || table.name !== undefined) return undefined;
  const rows = firstRows(table);
  const cards = rows.filter((row) => row.cells.length > 1);
  const extras = rows.filter((row, index) => continues(row, rows[index - 1]));
  if (cards.length < 2 || extras.length === 0 || cards[0] !== rows[0]) return undefined;
  const opensBlock = (row: Row, index: number): boolean =>
    index === 0 || followsBlankLine(row, rows[index - 1]);
  if (rows.every((row, index) => opensBlock(row, index) === row.cells.length > 1)) return "cards";
  // With no blank line between cards, a sentence among short terms may be either.
  return !cards.some(startsWithSentence) && extras.some(startsWithSentence) ? "doubt" : undefined;
}

function startsWithSentence(row: Row): boolean {
  return countWords(bareWord(filledCells(row)[0] ?? "")) >= SENTENCE_WORDS;
}

/** Makes one row of a word and of the clue on the line below it. */
export function pairLines(table: Table): Table {
  if (!table.layout && alternates(firstRows(table))) return { ...table, doubt: table.doubt ?? "pairs" };
  if (table.layout !== "pairs") return table;
  const collector = new RowCollector();
  for (let index = 0; index < table.rows.length; index++) {
    const [word, next] = [table.rows[index] as Row, table.rows[index + 1]];
    const clue = next && next.group === word.group ? filledCells(next).join(" ") : undefined;
    if (clue !== undefined) index++;
    collector.add(word.line, [filledCells(word).join(" "), clue], word.group);
  }
  return { ...table, rows: collector.take(), wordFirst: true };
}

/** Whether every other line is a sentence, or in another language. */
function alternates(rows: readonly Row[]): boolean {
  if (rows.length < MIN_PAIRS * 2 || !rows.every(loneCell)) return false;
  const odd = rows.filter((_, index) => index % 2 === 0);
  const even = rows.filter((_, index) => index % 2 === 1);
  const isLonger = (row: Row, index: number): boolean => lengthOf(row) > lengthOf(odd[index] as Row) + 1;
  if (shareOf(even, (row) => isLonger(row, even.indexOf(row))) >= NEARLY_ALL) return true;
  const [first, second] = [odd, even].map((half) => guessSpelling(half.flatMap(filledCells)));
  return first !== undefined && second !== undefined && first !== second;
}

function lengthOf(row: Row): number {
  return countWords(filledCells(row).join(" "));
}
