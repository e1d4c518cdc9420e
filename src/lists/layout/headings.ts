import {
  countBareWords,
  countWords,
  isCapitalised,
  isNumberedSection,
  mayNameGroup,
  startsLikeHeading,
} from "../cell.js";
import type { FileRow } from "../sheet.js";
import { asHeading } from "./outline.js";
import { expand, filledCells, firstCell, isLone, opensParagraph, sampleOf } from "./rows.js";
import { runLength, splitPair } from "./runs.js";

const LONGEST_HEADING = 10;
const TOTAL = /^(?:total|totaux|nombre de mots|nb de mots|word count)(?:[\s:]+\d+){1,50}(?: mots| words)?$/i;

/** « # Animaux », « Semaine 3 », « Animaux : », « [animaux] ». */
export function isMarkedHeading(text: string): boolean {
  return /^[^\t:=]*:$|^\[[^\]]+\]$/.test(text) || startsLikeHeading(text);
}

/** Whether a row is one short text: no sentence, no pair and no run of words. */
export function mayBeHeading(row: FileRow): boolean {
  const text = firstCell(row);
  const isShort = isLone(row) && countWords(text) <= LONGEST_HEADING && !/[.!?,]$|\.\)$/.test(text);
  return isShort && splitPair(text).length === 1 && runLength(text) < 3;
}

/** Sets aside the headings of a block, and its totals. Those that it is unsure of are left to the last check. */
export function markHeadings(rows: readonly FileRow[]): FileRow[] {
  const sample = sampleOf(rows);
  const hasClues = !sample.every(mayBeHeading);
  const places = [...sample.keys()].filter((at) => standsOutAt(rows, at));
  // One capital may be a proper noun. Headings start near the top or at a gap: elsewhere "February" is one more word.
  const areSeveral = places.length > 1 && places.some((at) => opensParagraph(rows, at));
  return expand(rows, (row, at) => {
    const text = filledCells(row).join(" ");
    if (TOTAL.test(text)) return [{ ...row, aside: "heading" }];
    // Among words that have clues, « chat : » may lack its own, and « titre : Il est sur la couverture. » is one of them.
    const mayBeEntry = (): boolean =>
      hasClues && /^\p{Ll}\S* ?(?::|\(.* )/u.test(text) && !isNumberedSection(text);
    const isMarked = isLone(row) && isMarkedHeading(text) && !mayBeEntry();
    const isHeading =
      isMarked ||
      (at === 0 && opensWithTitle(rows)) ||
      headsClues(rows, at) ||
      (areSeveral && standsOutAt(rows, at));
    return [isHeading ? asHeading(row) : row];
  });
}

/** The line just above a table names it, if it is the only one or if it stands apart. */
export function markCaption(rows: readonly FileRow[]): readonly FileRow[] {
  const [previous, last] = [rows.at(-2), rows.at(-1) as FileRow];
  const isApart =
    !previous ||
    !mayBeHeading(previous) ||
    isMarkedHeading(firstCell(previous)) ||
    opensParagraph(rows, rows.length - 1);
  const isOnlyPhrase =
    !previous && !last.aside && /^\p{L}[^:=,]*(?: [^:=,.]+){2}$/u.test(firstCell(last).slice(0, 200));
  return isOnlyPhrase || (isApart && looksLikeHeading(last)) ? [...rows.slice(0, -1), asHeading(last)] : rows;
}

function looksLikeHeading(row: FileRow | undefined): boolean {
  return row !== undefined && !row.aside && isCapitalised(firstCell(row)) && mayBeHeading(row);
}

/** A capitalised line that opens a paragraph of pairs, or of runs. */
function headsClues(rows: readonly FileRow[], at: number): boolean {
  if (!opensParagraph(rows, at) || !looksLikeHeading(rows[at])) return false;
  return (
    rows.slice(at + 1, at + 3).filter((row) => !mayBeHeading(row) && !/^[^:]*\.$/.test(row.cells.join(":")))
      .length === 2
  );
}

/** A heading with no mark but its look: a capital above a word that has none, and something besides. */
function standsOutAt(rows: readonly FileRow[], at: number): boolean {
  const [row, next] = [rows[at] as FileRow, rows[at + 1]];
  if (!next || !looksLikeHeading(row) || isCapitalised(firstCell(next))) return false;
  const text = firstCell(row);
  const isApart = opensParagraph(rows, at) && !(opensParagraph(rows, at + 1) && opensParagraph(rows, at + 2));
  return isApart || text === text.toUpperCase() || mayNameGroup(text);
}

/** A first line is the title if a gap sets it apart, or if it is a phrase above words of another look. */
function opensWithTitle(rows: readonly FileRow[]): boolean {
  const [first, ...rest] = rows.slice(0, LONGEST_HEADING);
  if (!first || !rest[0] || !isLone(first)) return false;
  const [text, below] = [firstCell(first), rest.map(firstCell)];
  const isPhrase = countBareWords(text) > 1 && / \p{Ll}/u.test(text);
  const isApart =
    opensParagraph(rows, 1) &&
    below.some((line, at) => !opensParagraph(rows, at + 1) || isMarkedHeading(line));
  // "Vocabulary: jobs" and « CE1 - semaine 3 » have the form of a pair.
  const [name = "", subtitle] = splitPair(text);
  const sign = text.slice(name.length, text.length - (subtitle?.length ?? 0)).trim();
  if (subtitle)
    return (
      isCapitalised(text) &&
      (isApart ? !below.some(isCapitalised) || !below.join().includes(sign) : startsLikeHeading(subtitle))
    );
  if (!mayBeHeading(first)) return false;
  if (!isApart) return isPhrase && standsOutAt(rows, 0);
  return isCapitalised(text) || (isPhrase && below.every((line) => countBareWords(line) === 1));
}
