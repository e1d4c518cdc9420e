import Papa from "papaparse";
import { countOf } from "./lines.js";

const MAX_LONE_QUOTES = 10_000;

/** Reads a CSV text whose cells may be quoted. Stops and returns false at the first misplaced quote. */
export function parseQuoted(
  text: string,
  separator: string,
  addRow: (line: number, cells: readonly string[]) => void,
): boolean {
  // Papa Parse would silently take a comma in place of these.
  if (Papa.BAD_DELIMITERS.some((bad) => separator.includes(bad))) return false;
  if (hasManyLoneQuotes(text, separator)) return false;
  let line = 1;
  let isWellFormed = true;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    step: ({ data, errors }, parser) => {
      if (errors.length > 0) {
        isWellFormed = false;
        parser.abort();
        return;
      }
      addRow(line, data);
      line += data.reduce((count, cell) => count + countOf("\n", cell), 1);
    },
  });
  return isWellFormed;
}

/** Inside a cell that is never closed, Papa Parse keeps an error for each of these before it reports any. */
function hasManyLoneQuotes(text: string, separator: string): boolean {
  let count = 0;
  for (const [around] of text.matchAll(/[^"\n]"[^"\n]/g)) {
    if (!around.includes(separator) && ++count > MAX_LONE_QUOTES) return true;
  }
  return false;
}
