import { MAX_ROWS_ABOVE_HEADER } from "../limits.js";
import { isColumnName, namesSeveralThings } from "../names.js";
import { shareOf } from "../sample.js";
import type { Block, Sheet } from "../sheet.js";
import { isAnki, readAnki } from "./anki.js";
import { RowCollector } from "./collector.js";
import { readCsv, splitRoughly } from "./csv.js";
import { firstLines, linesOf } from "./lines.js";
import { readMarkdown, TABLE_RULE } from "./markdown.js";
import { readQuizlet } from "./quizlet.js";

/** The likeliest first: a comma is often punctuation, and a tab never is. */
const SEPARATORS = ["\t", ";", "|", ","];
const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?[;,\t]*$/im;
const OUR_CSV = /^"?(?:Langue |Language):"?([;,\t])/m;
const TABLE_LINE = /^\s*\|.*\|\s*$/;
const DICTIONARY_LENGTH = 100_000;

/** A text whose lines end in `\n`: a table that a program wrote, or else lines that someone typed. */
export function readText(text: string, chosen?: string): Sheet {
  const lines = firstLines(text);
  const ours = chosen ? undefined : OUR_CSV.exec(lines.slice(0, 2).join("\n"))?.[1];
  if (ours) return { separator: ours, blocks: [{ rows: readCsv(text, ours, true) }] };
  if (isAnki(lines)) return readAnki(text, chosen, findSeparator(lines.filter((line) => line[0] !== "#")));
  const declared = EXCEL_SEPARATOR_LINE.exec(lines[0] ?? "")?.[1];
  const stated = chosen || declared;
  const special = stated ? undefined : (readDictionary(text, lines) ?? readQuizlet(text, lines));
  if (special) return { blocks: [special] };
  const separator = stated ?? findSeparator(lines);
  if (!separator) return { blocks: readMarkdown(text) };
  const table = declared ? text.replace(EXCEL_SEPARATOR_LINE, "") : text;
  return { separator, blocks: [{ rows: readCsv(table, separator) }] };
}

function findSeparator(lines: readonly string[]): string | undefined {
  if (lines.some((line) => TABLE_LINE.test(line) || TABLE_RULE.test(line))) return undefined;
  if (lines.every((line) => /^"[^"]*"$/.test(line))) return ",";
  // Tabs between only two cells may have been typed to align them.
  const isPasted = lines.some((line) => /^\t.*\t|^\t\S|\t"|\S\t+ *\S[^\t]*\t+\S/.test(line));
  const possible = SEPARATORS.slice(isPasted || !lines.some((line) => line.includes("\t\t")) ? 0 : 1);
  return (
    possible.find((separator) => hasHeader(lines, separator)) ??
    possible.find((separator) => (separator !== "\t" || isPasted) && isWrittenByProgram(lines, separator))
  );
}

/** « mot, nom, français » alone is three words, and so is what follows a label: « Liste 1 : le, la, de ». */
function hasHeader(lines: readonly string[], separator: string): boolean {
  return lines.slice(0, Math.min(MAX_ROWS_ABOVE_HEADER + 1, lines.length - 1)).some((line) => {
    const cells = splitRoughly(line, separator).filter((cell) => cell.trim());
    const areKnown = shareOf(cells, isColumnName) > 0.6;
    return (
      !/: \S/.test(cells[0] ?? "") &&
      namesSeveralThings(cells) &&
      (areKnown || !line.includes(`${separator} `))
    );
  });
}

/** A program puts no space after a separator. */
function isWrittenByProgram(lines: readonly string[], separator: string): boolean {
  const rows = lines.map((line) =>
    splitRoughly(line.replace(/\([^()]*\)|&\w+;|\{\{c[\d,]+/g, ""), separator),
  );
  const isDivided = ([first = "", ...rest]: string[]): boolean =>
    !/ : |: \p{Ll}/u.test(first) &&
    rest.some((cell, place) => /^\S/.test(cell) || (!cell && place > 0 && !first.endsWith(" ")));
  // Columns of unequal lengths leave their last rows undivided.
  return shareOf(rows, isDivided) > 0.5 || rows.slice(0, 2).every(isDivided);
}

/**
 * A dictionary has no layout to find. It is a long text of bare words, or a Hunspell `.dic`, which starts with its
 * number of words and whose lines read `chat/S.`.
 */
function readDictionary(text: string, [count = "", ...lines]: readonly string[]): Block | undefined {
  const isHunspell = /^\d+\s*$/.test(count) && shareOf(lines, (line) => /^\S+\/\S/.test(line)) > 0.25;
  if (!isHunspell && (text.length < DICTIONARY_LENGTH || /[^\p{L}\p{M}'’.\n-]/u.test(text))) return undefined;
  const collector = new RowCollector();
  for (const [line, content] of linesOf(text)) collector.add(line, [content.replace(/[/\t].*| \w\w:.*/, "")]);
  return { names: [], rows: collector.take().rows.slice(Number(isHunspell)) };
}
