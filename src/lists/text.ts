import { bareWord, countWords, isCode, isPartOfSpeech } from "./cell.js";
import { previewRows, readCsv } from "./csv.js";
import { findHeader } from "./header.js";
import { isHunspell, readHunspell } from "./hunspell.js";
import { toSheet } from "./layout.js";
import { RowCollector } from "./limits.js";
import { firstLines } from "./lines.js";
import { parseColumnName } from "./names.js";
import { isQuizletLine, readQuizletLine } from "./quizlet.js";
import { shareOf } from "./sample.js";
import type { Row, Sheet } from "./sheet.js";
import { pairSeparatorAt, readPairs, readRuns, splitHeading, stripBullets, wordsOfRun } from "./typed.js";

/** The likeliest first: a comma is often punctuation, and a tab never is. */
const SEPARATORS = ["\t", ";", "|", ","];
const ANKI_SETTING = /^#(?:separator|html|columns|(?:guid|tags|deck|notetype) column):/;
const CHAIN = /\s[-–—]\s.+\s[-–—]\s|\t.+\t/;
const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?[;,\t]*$/im;

/** Works out how a text whose lines end in `\n` is laid out, and reads it. */
export async function readText(text: string, chosenSeparator?: string): Promise<Sheet> {
  const lines = firstLines(text);
  if (lines[0]?.startsWith("#") && lines.some((line) => ANKI_SETTING.test(line))) {
    return (await import("./anki.js")).readAnki(text, chosenSeparator);
  }
  const declared = EXCEL_SEPARATOR_LINE.exec(lines[0] ?? "")?.[1];
  if (declared)
    return toSheet(await readCsv(text.replace(EXCEL_SEPARATOR_LINE, ""), chosenSeparator || declared));

  const separator = (chosenSeparator ? [chosenSeparator] : SEPARATORS).find((one) => hasHeader(lines, one));
  if (separator) return toSheet(await readCsv(text, separator));
  if (chosenSeparator) return toSheet(spreadLoneRow(await readCsv(stripBullets(text), chosenSeparator)));
  return isHunspell(lines) ? readHunspell(text) : readWithoutHeader(stripBullets(text));
}

function hasHeader(lines: readonly string[], separator: string): boolean {
  const rows = previewRows(lines, separator);
  const header = findHeader(rows);
  if (!header?.isSure) return false;
  // « mot, nom, français » may be three words: only a table below, or a header that is all known, says otherwise.
  const below = rows.slice(header.index + 1);
  if (below.some((row) => row.cells.length > 1))
    return !isRunOfWords(lines) || isAllKnown(rows[header.index]);
  const roles = rows[header.index]?.cells.map((cell) => parseColumnName(cell)?.role) ?? [];
  return roles.includes("word") && roles.includes("clue") && isAllKnown(rows[header.index]);
}

function isAllKnown(row: Row | undefined): boolean {
  return shareOf(row?.cells.filter(Boolean) ?? [], (cell) => parseColumnName(cell) !== undefined) > 0.6;
}

async function readWithoutHeader(text: string): Promise<Sheet> {
  const parts = firstLines(text).map((line) => splitHeading(line.trim()));
  const lines = parts.map(([, run]) => run).filter(Boolean);
  if (isQuizletLine(lines)) return readQuizletLine(text);
  const areAllLabelled = lines.length > 1 && parts.every(([heading]) => heading);
  if (areAllLabelled || isRunOfWords(lines)) return readRuns(text);
  const separator = findSeparator(lines);
  return separator ? toSheet(await readCsv(text, separator)) : readPairs(text);
}

/** Whether the separators stand between words, rather than between the columns of a table. */
function isRunOfWords(lines: readonly string[]): boolean {
  const runs = lines.map((line) => [...wordsOfRun(line)].map((word) => word.trim()).filter(Boolean));
  const widths = runs.map((run) => run.length);
  const widest = Math.max(...widths);
  const words = runs.flat();
  const areShort = shareOf(words, isSingleWord) > 0.7;
  // One dash or tab leads to a clue, but several may stand between words.
  const isChain =
    areShort && lines.some((line) => CHAIN.test(line)) && !lines.some((line) => /[:=]/.test(line));
  if (!isChain && lines.some((line) => pairSeparatorAt(line) > 0)) return false;
  if (lines.length === 1) return widest > 1;

  const divided = lines.filter((_, index) => (widths[index] ?? 0) > 1);
  if (widest < 3 || !areShort || shareOf(divided, areFormsOfOneWord) > 0.5) return false;
  if (lines.some((line) => /[\t|]/.test(line))) return false;
  // A program writes no space after a separator, and gives every row the same width.
  const isRagged = shareOf(widths, (width) => width === widest) < 0.8;
  const isSpaced = divided.every((line) => /[,;•–—/-]\s/.test(line));
  return isSpaced ? isRagged || !hasRepeats(words) : isRagged && widest > 3 && !hasRepeats(words);
}

function isSingleWord(text: string): boolean {
  return !isCode(text) && !isPartOfSpeech(text) && countWords(bareWord(text)) === 1;
}

/** A column of themes repeats its values; a list of words seldom does. */
function hasRepeats(words: readonly string[]): boolean {
  return new Set(words).size < words.length * 0.9;
}

/** What separates the columns of a table that has no header; nothing if the text is not one. */
function findSeparator(lines: readonly string[]): string | undefined {
  const divides = (line: string, separator: string): boolean => {
    const at = line.replace(/\([^()]*\)|"[^"]*"/g, (aside) => "x".repeat(aside.length)).indexOf(separator);
    if (at < 0 || separator === "\t") return at >= 0;
    const pairAt = pairSeparatorAt(line);
    if (separator !== ",") return pairAt < 0 || at < pairAt;
    // In « l'acteur, l'actrice : il joue », the comma is punctuation.
    return line[at + 1] === " " ? pairAt < 0 && !areFormsOfOneWord(line) : pairAt < 0 || at < pairAt;
  };
  const shares = SEPARATORS.map((separator) => shareOf(lines, (line) => divides(line, separator)));
  const best = Math.max(...shares);
  const separator = SEPARATORS.find((_, index) => (shares[index] ?? 0) >= best * 0.8);
  // A few commas are punctuation, but a few semicolons are rows that have a clue.
  const isTight = lines.some((line) => /,\p{L}/u.test(line));
  return best > (separator === "," && !isTight ? 0.5 : 0) ? separator : undefined;
}

/** « l'acteur, l'actrice », « beau, belle, beaux ». */
function areFormsOfOneWord(line: string): boolean {
  const [first = "", ...others] = line.split(/[,/]/).map((form) => bareWord(form).toLowerCase());
  const isSingle = (form: string): boolean => countWords(form) === 1;
  return others.length > 0 && others.every((form) => isSingle(form) && form.startsWith(first.slice(0, 2)));
}

/** A single line with a chosen separator is a run of words. */
function spreadLoneRow(rows: readonly Row[]): readonly Row[] {
  const [row, other] = rows;
  if (!row || other) return rows;
  const collector = new RowCollector();
  for (const word of row.cells) collector.add(row.line, [word]);
  return collector.take();
}
