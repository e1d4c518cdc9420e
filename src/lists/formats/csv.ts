import Papa from "papaparse";
import { MAX_CELLS, refuseIf } from "../limits.js";
import { namesSeveralThings } from "../names.js";
import { median } from "../sample.js";
import type { FileRow } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { countOf, firstLines, linesOf } from "./lines.js";

/** The semicolon of `&eacute;` ends no cell: a private character stands for it while the row is divided. */
const ENTITY = /(&(?:#x?[\da-f]+|[a-z]{2,8}));/g;
const ENTITY_END = "\uE000";
/** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
const FORMULA_GUARD = /^'(?='*[=+\-@])/;
/** Inside a cell that is never closed, Papa Parse keeps an error for each of these before it reports any. */
const LONE_QUOTE = /[^"\n,;|\t]"[^"\n,;|\t]/;
const MAX_LONE_QUOTES = 10_000;

/** The rows of a CSV or TSV text whose lines end in `\n`. */
export function readCsv(source: string, separator: string, keepsMarkup = false): readonly FileRow[] {
  refuseIf(countOf(separator, source) > MAX_CELLS, "too-many-cells");
  // People write `chat, "il miaule, le soir"`, where a parser sees no quoted cell.
  const text = (keepsMarkup ? source : source.replace(ENTITY, `$1${ENTITY_END}`)).replace(
    /([,;]) +(?="[^"\n]+" *(?:\1|$))/gm,
    (gap, sign: string) => (sign === separator && !keepsMarkup ? sign : gap),
  );
  const width = usualWidth(firstLines(text), separator);
  let collector = Object.assign(new RowCollector(), { keepsMarkup });
  const add = (line: number, cells: readonly string[]): void =>
    collector.add(
      line,
      mend(cells, width, separator).map((cell) =>
        cell.replace(FORMULA_GUARD, "").replaceAll(ENTITY_END, ";"),
      ),
    );
  if (parseQuoted(text, separator, add)) return collector.take().rows;

  // Line by line, a quote that is never closed cannot swallow the rows after it.
  collector = Object.assign(new RowCollector(), { keepsMarkup });
  for (const [line, content] of linesOf(text)) {
    if (!parseQuoted(content, separator, (_, cells) => add(line, cells))) add(line, content.split(separator));
  }
  return collector.take().rows;
}

/** False if the text has no quoted cell, or a misplaced quote. */
function parseQuoted(text: string, delimiter: string, add: (line: number, cells: string[]) => void): boolean {
  // Papa Parse would silently take a comma in place of a delimiter that it dislikes.
  if (!text.includes('"') || Papa.BAD_DELIMITERS.some((bad) => delimiter.includes(bad))) return false;
  if (text.split(LONE_QUOTE, MAX_LONE_QUOTES).length === MAX_LONE_QUOTES) return false;
  let line = 1;
  let isWellFormed = true;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors }, parser) => {
      isWellFormed = errors.length === 0;
      if (!isWellFormed) return parser.abort();
      add(line, data);
      line += data.reduce((count, cell) => count + countOf("\n", cell), 1);
    },
  });
  return isWellFormed;
}

/** Good enough to judge a text by. */
export function splitRoughly(line: string, separator: string): string[] {
  return line
    .replace(/"([^"]*)"/g, (_, inside: string) => inside.replaceAll(separator, " "))
    .split(separator);
}

/** The header's width, or else the one that most rows have once their punctuation is left aside. */
function usualWidth(lines: readonly string[], separator: string): number {
  const rows = lines.map((line) => splitRoughly(line, separator));
  const tight = median(rows.map((cells) => cells.filter((cell) => !cell.startsWith(" ")).length));
  const usual = tight > 1 ? tight : median(rows.map((cells) => cells.length));
  return rows.find(namesSeveralThings)?.length ?? Math.max(2, usual);
}

/** In a row that is too long, a comma or a semicolon followed by a space is punctuation that lacks its quotes. */
function mend(cells: readonly string[], width: number, separator: string): readonly string[] {
  if (cells.length <= width || (separator !== "," && separator !== ";")) return cells;
  const loose = [...cells.keys()].filter((column) => column > 0 && /^ \S/.test(cells[column] ?? ""));
  const joined = new Set(loose.slice(width - cells.length));
  const mended: string[] = [];
  for (const [column, cell] of cells.entries())
    mended.push(joined.has(column) ? mended.pop() + separator + cell : cell);
  return mended;
}
