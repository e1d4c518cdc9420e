import {
  countBareWords,
  countWords,
  isCapitalised,
  isNumberedSection,
  mayNameGroup,
  standsOut,
  startsLikeHeading,
} from "../cell.js";
import type { FileRow } from "../sheet.js";
import { asHeading } from "./outline.js";
import { expand, filledCells, firstCell, isLone, opensParagraph, sampleOf } from "./rows.js";
import { runLength, splitPair } from "./runs.js";

const LONGEST_HEADING = 10;
const TOTAL = /^(?:total|totaux|nombre de mots|nb de mots|word count)[ :]+\d+(?: mots| words)?$/i;
/** « Nom : ______ Date : …… », to be filled in by a pupil. */
const FORM = /^(?:(?:pr[ée])?nom|date|classe|name|class|note) ?:[\s_.…/\d]*(?:\p{L}+ ?:[\s_.…/\d]*){0,5}$/iu;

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

/** Sets aside the headings of a block, its totals and the fields of a form. */
export function markHeadings(rows: readonly FileRow[]): FileRow[] {
  const sample = sampleOf(rows);
  const hasClues = sample.some((row) => !mayBeHeading(row));
  const places = [...sample.keys()].filter((at) => standsOutAt(rows, at));
  // One capital may be a proper noun. Headings start near the top or at a gap: elsewhere "February" is one more word.
  const areSeveral =
    places.length > 1 &&
    places.some(
      (at) => opensParagraph(rows, at) || (at === 1 && isCapitalised(firstCell(rows[0] as FileRow))),
    );
  return expand(rows, (row, at) => {
    const text = row.cells.length > 1 ? filledCells(row).join(" ") : firstCell(row);
    if (TOTAL.test(text) || FORM.test(text)) return [{ ...row, aside: "heading" }];
    const isMarked =
      isLone(row) && isMarkedHeading(text) && !(hasClues && mayBeEntry(text, opensParagraph(rows, at)));
    const isHeading =
      isMarked ||
      (at === 0 && opensWithTitle(rows)) ||
      ((areSeveral || headsPairs(rows, at)) && standsOutAt(rows, at));
    return [isHeading ? asHeading(row) : row];
  });
}

/** Among words that have clues, « chat : » may lack its own, and « titre : Il est sur la couverture. » is one of them. */
function mayBeEntry(text: string, isApart: boolean): boolean {
  if (isNumberedSection(text) || !/^\p{L}/u.test(text) || (isApart && isCapitalised(text))) return false;
  return /^\p{Ll}\S* ?:$|^\S+ \(\S+ .*\)$/u.test(text) || /^\S+$/.test(splitPair(text).at(-2) ?? "");
}

function headsPairs(rows: readonly FileRow[], at: number): boolean {
  return (
    opensParagraph(rows, at) && rows.slice(at + 1, at + 3).filter((row) => !mayBeHeading(row)).length === 2
  );
}

/** A heading with no mark but its look: a capital above a word that has none, and something besides. */
function standsOutAt(rows: readonly FileRow[], at: number): boolean {
  const [row, next] = [rows[at], rows[at + 1]];
  if (!row || !next || !isCapitalised(firstCell(row)) || !mayBeHeading(row)) return false;
  const text = firstCell(row);
  if (opensParagraph(rows, at + 1) && opensParagraph(rows, at + 2)) return false;
  // In a list where every line has a capital, only a gap above a row of several cells tells.
  if (isCapitalised(firstCell(next)))
    return opensParagraph(rows, at) && !mayBeHeading(next) && !/\.$/.test(firstCell(next));
  return opensParagraph(rows, at) || text === text.toUpperCase() || mayNameGroup(text) || !mayBeHeading(next);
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
  if (subtitle) {
    const sign = text.slice(name.length, -subtitle.length).trim();
    const isOnlyPair = isApart && !below.some((line) => line.includes(sign));
    return isOnlyPair ? isCapitalised(text) : standsOut(text, below) && startsLikeHeading(subtitle);
  }
  if (!mayBeHeading(first)) return false;
  if (!isApart)
    return standsOutAt(rows, 0) && !opensParagraph(rows, 1) && (isPhrase || !rest.some(mayBeHeading));
  return isCapitalised(text) || (isPhrase && below.every((line) => countBareWords(line) === 1));
}
