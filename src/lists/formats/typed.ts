import { bareWord, countWords, isPartOfSpeech, startsLikeHeading } from "../cell.js";
import { hideNotes } from "../layout/runs.js";
import { RowCollector } from "../limits.js";
import { shareOf } from "../sample.js";
import type { Row, Table } from "../sheet.js";
import { firstLines, linesOf } from "./lines.js";

const PAIR_SEPARATOR = /\t|<?[-=–—]{1,20}>|[→⇒⟶↔]|\s[-–—]\s|\s:|:(?![/\d])|=/;
const LAST_BRACKETS = /\s[([]([^()[\]]+)[)\]]\.?$/;
/** « (f) », « (qch) » and « (pl.) » are notes on the word. */
const MIN_CLUE_LETTERS = 4;
/** A few lines may lack what the others all have: a title, or a word that needs no clue. */
export const NEARLY_ALL = 0.75;

/** Where « mot : indice » divides, or -1. */
export function pairSeparatorAt(line: string): number {
  return hideNotes(line).search(PAIR_SEPARATOR);
}

/** One word a line, with or without a clue after it. */
export function readPairs(text: string): Table {
  const split = hasCluesInBrackets(firstLines(text)) ? splitBrackets : splitPair;
  const { rows } = readLines(text, split);
  // Among words that have clues, « chat : » lacks its own. Among words that have none, it is a heading.
  const hasClues = rows.some((row) => row.cells.length > 1);
  return { rows: hasClues ? rows.map(withoutLoneColon) : rows, wordFirst: true };
}

/** A row for each line that is not blank. */
export function readLines(text: string, split: (line: string) => string[] = (line) => [line]): Table {
  const collector = new RowCollector();
  for (const [line, content] of linesOf(text)) collector.add(line, split(content.trim()));
  return { rows: collector.take(), wordFirst: true };
}

export function splitPair(line: string): string[] {
  // Nearly every line of a dictionary stops here.
  if (!PAIR_SEPARATOR.test(line)) return [line];
  const at = pairSeparatorAt(line);
  if (at <= 0 || startsLikeHeading(line)) return [line];
  const clue = line
    .slice(at)
    .replace(PAIR_SEPARATOR, "")
    .replace(/^(?:[:=]|\s*(?:[-=]*>|[:=→])\s)/, "");
  return clue.trim() ? [line.slice(0, at), clue] : [line];
}

function withoutLoneColon(row: Row, index: number): Row {
  const [text = ""] = row.cells;
  const isTitle = index === 0 && countWords(bareWord(text)) > 1;
  return row.cells.length === 1 && text.endsWith(":") && !isTitle
    ? { ...row, cells: [text.slice(0, -1).trim()] }
    : row;
}

/** « lapin (il a de longues oreilles) », on nearly every line. On a few lines, brackets hold a note. */
function hasCluesInBrackets(lines: readonly string[]): boolean {
  const entries = lines.filter((line) => !startsLikeHeading(line));
  const asides = entries.flatMap(
    (line) => (pairSeparatorAt(line) < 0 && splitBrackets(line.trim())[1]) || [],
  );
  const clues = new Set(asides.filter((aside) => !isPartOfSpeech(aside)));
  const areWorded = shareOf(asides, (aside) => aside.replace(/\P{L}/gu, "").length >= MIN_CLUE_LETTERS) > 0.5;
  return clues.size > 1 && clues.size >= entries.length * NEARLY_ALL && areWorded;
}

function splitBrackets(line: string): string[] {
  const found = startsLikeHeading(line) ? null : LAST_BRACKETS.exec(line);
  return found ? [line.slice(0, found.index), found[1] ?? ""] : splitPair(line);
}
