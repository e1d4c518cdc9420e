import { leadingArticle } from "../articles.js";
import { bareWord, countWords, isSingleWord, mayNameGroup, standsOut } from "../cell.js";
import { findHeader } from "../layout/header.js";
import { parseColumnName } from "../layout/names.js";
import { hideNotes, wordsOfRun } from "../layout/runs.js";
import { shareOf } from "../sample.js";
import type { Row } from "../sheet.js";
import { previewRows } from "./csv.js";
import { NEARLY_ALL, pairSeparatorAt } from "./typed.js";

/** The likeliest first: a comma is often punctuation, and a tab never is. */
export const SEPARATORS = ["\t", ";", "|", ","];
/** A likelier separator wins unless it divides under this share of the lines that another does. */
const CLOSE_SECOND = 0.8;
/** A header may have a few names that we do not know. */
const KNOWN_NAMES = 0.6;
/** A run of words may hold a few phrases, such as « pomme de terre ». */
const SINGLE_WORDS = 0.7;
/** A table's rows nearly all have the same width. */
const SAME_WIDTH = 0.8;
/** A column of themes repeats its values; a list of words seldom does. */
const DISTINCT_WORDS = 0.9;

const CHAIN = /\s[-–—]\s.+\s[-–—]\s|\t.+\t/;
/** Signs that no word holds, a run of those that one might, or a wide gap. */
const SIGNS = /[-–—_.…:=/\\<>~#*+@$%^&|§¤•→-⇿➔-➾]{2,}|[~#*+@$%^\\/>•§¤…➔-➾]| _ | {2,}(?=\p{L})/gu;

/** Whether, once divided, the text starts with a header that leaves no doubt. */
export function hasHeader(lines: readonly string[], separator: string): boolean {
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
  return (
    shareOf(row?.cells.filter(Boolean) ?? [], (cell) => parseColumnName(cell) !== undefined) > KNOWN_NAMES
  );
}

/** Whether the separators stand between words, rather than between the columns of a table. */
export function isRunOfWords(lines: readonly string[]): boolean {
  const runs = lines.map((line) => [...wordsOfRun(line)]);
  // Rows that each open with a group are cells, which the layout will spread.
  const opensWithGroup = ([first = "", ...rest]: string[]): boolean =>
    mayNameGroup(first) || standsOut(first, rest);
  if (lines.length > 1 && !lines.some((line) => /,\s/.test(line)) && runs.every(opensWithGroup)) return false;
  const widths = runs.map((run) => run.length);
  const widest = Math.max(...widths);
  const words = runs.flat();
  const areShort = shareOf(words, isSingleWord) > SINGLE_WORDS;
  // One dash or tab leads to a clue, but several may stand between words.
  const isChain =
    areShort && lines.some((line) => CHAIN.test(line)) && !lines.some((line) => /[:=]/.test(line));
  if (!isChain && lines.some((line) => pairSeparatorAt(line) > 0)) return false;
  if (lines.length === 1) return widest > 1;

  const divided = lines.filter((_, index) => (widths[index] ?? 0) > 1);
  if (widest < 3 || !areShort || shareOf(divided, areFormsOfOneWord) > 0.5) return false;
  if (lines.some((line) => /[\t|]/.test(line))) return false;
  // A program writes no space after a separator, and gives every row the same width.
  const isRagged = shareOf(widths, (width) => width === widest) < SAME_WIDTH;
  const isSpaced = divided.every((line) => /[,;•–—/-]\s/.test(line));
  const areDistinct = new Set(words).size >= words.length * DISTINCT_WORDS;
  return isSpaced ? isRagged || areDistinct : isRagged && widest > 3 && areDistinct;
}

/** A sign of the author's own, such as `////` or `~`, found once on every line and before any usual separator. */
export function findOwnSeparator(lines: readonly string[]): string | undefined {
  const found = lines.map((line) => {
    // In « le/la élève », the slash belongs to the article.
    const text = hideNotes(line).slice(leadingArticle(line, "fr").length);
    const sign = [...text.matchAll(SIGNS)].find(({ index }) => index > 0);
    if (!sign) return undefined;
    const [before, after] = [text.slice(0, sign.index), text.slice(sign.index + sign[0].length)];
    const isAlone = !after.includes(sign[0]) && !/[;|]/.test(before) && pairSeparatorAt(before) < 0;
    if (!isAlone || !after.trim() || areFormsOfOneWord(line)) return undefined;
    // Gaps and dotted lines are as long as each line needs.
    return /^([ .])\1+$/.test(sign[0]) ? sign[0].slice(0, 2) : sign[0];
  });
  const sign = found.filter(Boolean).at(-1);
  return lines.length > 1 && shareOf(found, (one) => one === sign) >= NEARLY_ALL ? sign : undefined;
}

/** What separates the columns of a table that has no header; nothing if the text is not one. */
export function findSeparator(lines: readonly string[]): string | undefined {
  const shares = SEPARATORS.map((separator) => shareOf(lines, (line) => divides(line, separator)));
  const best = Math.max(...shares);
  const separator = SEPARATORS.find((_, index) => (shares[index] ?? 0) >= best * CLOSE_SECOND);
  // A few commas are punctuation, but a few semicolons are rows that have a clue.
  const isTight = lines.some((line) => /,\p{L}/u.test(line));
  return best > (separator === "," && !isTight ? 0.5 : 0) ? separator : undefined;
}

function divides(line: string, separator: string): boolean {
  const at = line.replace(/\([^()]*\)|"[^"]*"/g, (aside) => "x".repeat(aside.length)).indexOf(separator);
  if (at < 0 || separator === "\t") return at >= 0;
  const pairAt = pairSeparatorAt(line);
  // In « l'acteur, l'actrice : il joue », the comma is punctuation.
  if (separator === "," && line[at + 1] === " ") return pairAt < 0 && !areFormsOfOneWord(line);
  return pairAt < 0 || at < pairAt;
}

/** « l'acteur, l'actrice », « beau, belle, beaux ». */
function areFormsOfOneWord(line: string): boolean {
  const [first = "", ...others] = line.split(/,|\/(?!\/)/).map((form) => bareWord(form).toLowerCase());
  const isSingle = (form: string): boolean => countWords(form) === 1;
  return others.length > 0 && others.every((form) => isSingle(form) && form.startsWith(first.slice(0, 2)));
}
