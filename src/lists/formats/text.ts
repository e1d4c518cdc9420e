import { splitHeading } from "../layout/runs.js";
import { shareOf } from "../sample.js";
import type { Layout, Table } from "../sheet.js";
import { stripBullets } from "./bullets.js";
import { readCsv } from "./csv.js";
import { isHunspell, readHunspell } from "./hunspell.js";
import { firstLines } from "./lines.js";
import { isMarkdown, stripMarkdown } from "./markdown.js";
import { quizletSeparator, readQuizlet } from "./quizlet.js";
import { findOwnSeparator, findSeparator, hasHeader, isRunOfWords, SEPARATORS } from "./separator.js";
import { readLines, readPairs, splitPair } from "./typed.js";

/** What the user has settled about a text. */
export interface TextReading {
  /** What separates the cells. */
  readonly separator?: string;
  readonly layout?: Layout;
}

const ANKI_SETTING = /^#(?:separator|html|columns|tags|deck|notetype|if matches|[a-z]+ column):/i;
/** Anki's own marks, and the HTML that its editor leaves in a field. */
const ANKI_MARK = /\{\{c\d+::|\[sound:|\t.*(?:<br ?\/?>|<div>|&nbsp;)/;
const HTML_FIELD = /[\t|;,].*<\/(?:[biup]|div|span|em|strong|font)>/;
const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?[;,\t]*$/im;

/** Divides a text whose lines end in `\n` into rows and cells. */
export async function readText(text: string, reading: TextReading): Promise<Table> {
  const lines = firstLines(text);
  const chosen = reading.separator;
  const declared = EXCEL_SEPARATOR_LINE.exec(lines[0] ?? "")?.[1];
  if (declared) return readTable(text.replace(EXCEL_SEPARATOR_LINE, ""), chosen || declared);

  const hasSettings = lines[0]?.startsWith("#") && lines.some((line) => ANKI_SETTING.test(line));
  const separator = (chosen ? [chosen] : SEPARATORS).find((one) => hasHeader(lines, one));
  if (hasSettings || (!separator && holdsAnkiFields(lines)))
    return (await import("./anki.js")).readAnki(text, chosen);
  if (separator) return readTable(separator === "|" ? stripMarkdown(text) : text, separator);
  if (!chosen && isHunspell(lines)) return readHunspell(text);
  return readTyped(stripBullets(isMarkdown(lines) ? stripMarkdown(text) : text), reading);
}

function holdsAnkiFields(lines: readonly string[]): boolean {
  const isHtml = lines.length > 1 && shareOf(lines, (line) => HTML_FIELD.test(line)) > 0.5;
  return isHtml || lines.some((line) => ANKI_MARK.test(line));
}

async function readTable(text: string, separator: string): Promise<Table> {
  return { rows: await readCsv(text, separator), separator };
}

/** A text with no header, which is how people type. */
async function readTyped(text: string, { separator: chosen, layout }: TextReading): Promise<Table> {
  if (chosen) {
    const table = await readTable(text, chosen);
    const [row, other] = table.rows;
    // A single line is a run of words.
    if (!row || other || layout) return table;
    return { ...table, rows: row.cells.filter(Boolean).map((word) => ({ line: row.line, cells: [word] })) };
  }
  const parts = firstLines(text).map((line) => splitHeading(line.trim()));
  const lines = parts.map(([, run]) => run).filter(Boolean);
  const betweenSides = layout ? undefined : quizletSeparator(lines);
  if (betweenSides) return readQuizlet(text, betweenSides);

  const areAllLabelled = lines.length > 1 && parts.every(([heading]) => heading);
  if (layout === "words" || (!layout && (areAllLabelled || isRunOfWords(lines))))
    return { ...readLines(text), layout: "words" };
  const own = findOwnSeparator(lines);
  if (own) return { ...readLines(text, (line) => splitOnce(line, own)), separator: own };
  const separator = findSeparator(lines);
  return separator ? readTable(text, separator) : readPairs(text);
}

function splitOnce(line: string, separator: string): string[] {
  const at = line.indexOf(separator, 1);
  if (at < 0 || splitHeading(line)[0]) return splitPair(line);
  let end = at + separator.length;
  while (line[end] === separator.at(-1)) end++;
  return [line.slice(0, at), line.slice(end)];
}
