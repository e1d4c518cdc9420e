import { findHeader } from "../layout/header.js";
import { MAX_CELLS, Refusal, RowCollector } from "../limits.js";
import type { Row } from "../sheet.js";
import { unescapeFormula } from "./formula.js";
import { countOf, firstLines, linesOf } from "./lines.js";

type AddRow = (line: number, cells: readonly string[]) => void;

/** The rows of a CSV or TSV text whose lines end in `\n`. */
export async function readCsv(text: string, separator: string): Promise<Row[]> {
  if (countOf(separator, text) > MAX_CELLS) throw new Refusal("too-many-cells");
  const width = usualWidth(firstLines(text), separator);
  const collectWith = (collector: RowCollector): AddRow => {
    return (line, cells) => collector.add(line, mend(cells, width, separator).map(unescapeFormula));
  };

  const quoted = text.includes('"') ? await import("./csv-quotes.js") : undefined;
  const strict = new RowCollector();
  if (quoted?.parseQuoted(withoutSpaceBeforeQuotes(text, separator), separator, collectWith(strict)))
    return strict.take();

  // Line by line, a quote that is never closed cannot swallow the rows after it.
  const lenient = new RowCollector();
  const add = collectWith(lenient);
  for (const [line, content] of linesOf(text)) {
    const isRead =
      content.includes('"') && quoted?.parseQuoted(content, separator, (_, cells) => add(line, cells));
    if (!isRead) add(line, content.split(separator));
  }
  return lenient.take();
}

/** People write `chat, "il miaule, le soir"`, where a parser sees no quoted cell. */
function withoutSpaceBeforeQuotes(text: string, separator: string): string {
  if (separator !== "," && separator !== ";") return text;
  return text.replace(new RegExp(`${separator} +(?="[^"\\n]+" *(?:${separator}|$))`, "gm"), separator);
}

/** A rough split, good enough to judge a layout. */
export function previewRows(lines: readonly string[], separator: string): Row[] {
  return lines.map((content, index) => ({
    line: index + 1,
    cells: splitRoughly(content, separator).map((cell) => cell.replaceAll('"', "").trim()),
  }));
}

function splitRoughly(content: string, separator: string): string[] {
  return content.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, " ")).split(separator);
}

/** The header's width, or else the one that most rows have once their punctuation is left aside. */
function usualWidth(lines: readonly string[], separator: string): number {
  const preview = previewRows(lines, separator);
  const header = findHeader(preview);
  if (header) return preview[header.index]?.cells.length ?? 0;
  const rows = lines.map((content) => splitRoughly(content, separator));
  const tight = median(
    rows.map((cells) => 1 + cells.slice(1).filter((cell) => !cell.startsWith(" ")).length),
  );
  return Math.max(2, tight > 1 ? tight : median(rows.map((cells) => cells.length)));
}

function median(values: number[]): number {
  return values.sort((first, second) => first - second)[(values.length - 1) >> 1] ?? 0;
}

/** In a row that is too long, a comma or a semicolon followed by a space is punctuation that lacks its quotes. */
function mend(cells: readonly string[], width: number, separator: string): readonly string[] {
  let excess = cells.length - width;
  if (excess <= 0 || (separator !== "," && separator !== ";")) return cells;
  const mended: string[] = [];
  let tail = "";
  for (const [column, cell] of [...cells.entries()].reverse()) {
    const isPunctuation = excess > 0 && column > 0 && /^ \S/.test(cell);
    if (isPunctuation) excess--;
    else mended.push(cell + tail);
    tail = isPunctuation ? separator + cell + tail : "";
  }
  return mended.reverse();
}
