import { bareWord, countWords, startsLikeHeading } from "./cell.js";
import { toSheet } from "./layout.js";
import { RowCollector } from "./limits.js";
import { firstLines, linesOf } from "./lines.js";
import { shareOf } from "./sample.js";
import type { Row, Sheet } from "./sheet.js";

/** Word's own bullets are private-use characters of the Symbol and Wingdings fonts. */
const SYMBOL = "[•◦▪▫‣●○■□☐✓✔➢➤►·\\uF000-\\uF0FF]|[-–—*+](?: \\[[ x]\\])?(?=[^\\S\\n])";
const MARKER =
  "[-–—*](?=\\p{L})|o\\t|\\(?\\d{1,4}\\p{Zs}?(?:°\\)?|[.)/–-])(?!\\d)|\\(?[a-z][.)](?=[^\\S\\n])";
const BARE_NUMBER = "\\d{1,4}\\p{Zs}";

const PAIR_SEPARATOR = /\t|\s[-–—]\s|\s:|:(?![/\d])|=>?|->|→/;
const NOTE = /\([^()]*\)|\[[^[\]]*\]/g;
const RUN_SEPARATOR = /[,;\t|•]|\s[-–—/]\s/g;

/** Removes bullets and numbering, and keeps every line in its place. */
export function stripBullets(text: string): string {
  const lines = firstLines(text).filter((line) => !startsLikeHeading(line) && !line.trimEnd().endsWith(":"));
  const numbers = lines.map((line) => /^\s*(\d+)\p{Zs}/u.exec(line)?.[1]).filter(Boolean);
  // « 3 mousquetaires » keeps its number unless the lines count from 1, and « 3-D » unless most are numbered.
  const counted = numbers[0] === "1" && numbers[1] === "2" ? `|${BARE_NUMBER}` : "";
  const anyBullet = bulletPattern(`${SYMBOL}|${MARKER}${counted}`);
  const isList = shareOf(lines, (line) => line.search(anyBullet) === 0) > 0.5;
  if (!isList) return text.replace(bulletPattern(SYMBOL), "");

  // The only line without a bullet, if it comes first, is the title: mark it as one.
  const hasTitle = lines.length > 2 && lines.findLastIndex((line) => line.search(anyBullet) !== 0) === 0;
  const isUnmarked = hasTitle && text.trimStart().startsWith(lines[0]?.trim() ?? "");
  const stripped = text.replace(anyBullet, "");
  return isUnmarked ? stripped.replace(/\S/, "# $&") : stripped;
}

function bulletPattern(bullets: string): RegExp {
  return new RegExp(`^[^\\S\\n]*(?:${bullets})[^\\S\\n]*(?=\\S)`, "gmu");
}

/** Where « mot : indice » divides, or -1. */
export function pairSeparatorAt(line: string): number {
  return hideNotes(line).search(PAIR_SEPARATOR);
}

/** One word a line, with or without a clue after it. */
export function readPairs(text: string): Sheet {
  const collector = new RowCollector();
  for (const [line, content] of linesOf(text)) collector.add(line, splitPair(content.trim()));
  const rows = collector.take();
  // Among words that have clues, « chat : » lacks its own. Among words that have none, it is a heading.
  const hasClues = rows.some((row) => row.cells.length > 1);
  const sheet = toSheet(hasClues ? rows.map(withoutLoneColon) : rows, { sureHeaderOnly: true });
  return { ...sheet, wordFirst: true };
}

function withoutLoneColon(row: Row, index: number): Row {
  const [text = ""] = row.cells;
  const isTitle = index === 0 && countWords(bareWord(text)) > 1;
  return row.cells.length === 1 && text.endsWith(":") && !isTitle
    ? { ...row, cells: [text.slice(0, -1).trim()] }
    : row;
}

function splitPair(line: string): string[] {
  // Nearly every line of a dictionary stops here.
  if (!PAIR_SEPARATOR.test(line)) return [line];
  const at = pairSeparatorAt(line);
  if (at <= 0 || startsLikeHeading(line)) return [line];
  const clue = line
    .slice(at)
    .trim()
    .replace(/^(?:[-=]>|[-–—:=→])\s*/, "");
  return clue ? [line.slice(0, at), clue] : [line];
}

/** Words that follow each other on a line: « chat, chien, lapin ». */
export function readRuns(text: string): Sheet {
  const collector = new RowCollector();
  for (const [line, content] of linesOf(text)) {
    const [heading, run] = splitHeading(content.trim());
    collector.add(line, [heading]);
    for (const word of wordsOfRun(run)) collector.add(line, [word]);
  }
  return { ...toSheet(collector.take()), wordFirst: true };
}

/** « Semaine 1 : chat, chien » is a heading and a run of words. Either may be empty. */
export function splitHeading(line: string): [heading: string, run: string] {
  if (line.endsWith(":")) return [line, ""];
  if (!startsLikeHeading(line)) return ["", line];
  // With a separator and no colon, it is a row of a table whose first column is the week.
  const end = line.indexOf(":") + 1 || (/[\t;|]|,\S/.test(line) ? 0 : line.length);
  return [line.slice(0, end), line.slice(end)];
}

export function* wordsOfRun(run: string): Generator<string> {
  let start = 0;
  for (const { 0: separator, index } of hideNotes(run).matchAll(RUN_SEPARATOR)) {
    yield run.slice(start, index);
    start = index + separator.length;
  }
  const last = run.slice(start).trimEnd();
  yield start > 0 ? last.replace(/(?:\.{1,3}|…)$/, "") : last;
}

/** A separator between brackets separates nothing. */
function hideNotes(line: string): string {
  return line.replace(NOTE, (note) => "x".repeat(note.length));
}
