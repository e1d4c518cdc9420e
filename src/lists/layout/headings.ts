import {
  countBareWords,
  countWords,
  isAllCapitals,
  isCapitalised,
  mayNameGroup,
  startsLikeHeading,
} from "../cell.js";
import type { FileRow } from "../sheet.js";
import { asHeading } from "./outline.js";
import { expand, filledCells, firstCell, isLone, JUDGED_ROWS, opensParagraph, sampleOf } from "./rows.js";
import { runLength, splitPair } from "./runs.js";

const LONGEST_HEADING = 10;
const TOTAL = /^(?:total|totaux|nombre de mots|nb de mots|word count)(?:[\s:]+\d+){1,50}(?: mots| words)?$/i;
/** « Nom : ______ Date : …… », to be filled in by a pupil. */
const FORM = /^(?:(?:pr[ée])?nom|date|classe|name|class|note) ?:[\s_.…/\d]*(?:\p{L}+ ?:[\s_.…/\d]*){0,5}$/iu;
/** « les bêtes - pour jeudi », but no sentence or « chat : cat ». */
const PHRASE = /^\p{L}[^\s:=,;]*(?: [^\s:=,;.!?]+){2,12}$/u;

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

/** Sets aside the headings of a block, its totals and the fields of a form. What is unsure is left to the last check. */
export function markHeadings(source: readonly FileRow[]): FileRow[] {
  const hasClues = !sampleOf(source).every(mayBeHeading);
  const rows = expand(source, (row, at) => {
    const text = row.cells.length > 1 ? filledCells(row).join(" ") : firstCell(row);
    if (TOTAL.test(text) || FORM.test(text)) return [{ ...row, aside: "heading" }];
    const isMarked =
      isLone(row) && isMarkedHeading(text) && !(hasClues && mayBeEntry(text, opensParagraph(source, at)));
    return [isMarked || (at === 0 && opensWithTitle(source)) ? asHeading(row) : row];
  });
  const standsOut = (at: number): boolean => standsOutAt(at === 0 ? source : rows, at);
  const places = [...rows.slice(0, JUDGED_ROWS).keys()].filter(standsOut);
  // One capital may be a proper noun. Headings start near the top or at a gap: elsewhere "February" is one more word.
  const isAnchor = (at: number): boolean =>
    opensParagraph(rows, at) || (at === 1 && looksLikeHeading(rows[0]));
  const days = places.filter((at) => mayNameGroup(firstCell(rows[at] as FileRow)));
  const hasLoneDay = days.length === 1 && !days.some(isAnchor);
  const areSeveral = places.length - Number(hasLoneDay) > 1 && places.some(isAnchor);
  // Alone, it must head a run, or pairs that lack its capital.
  const isSure = (at: number): boolean => {
    const below = rows.slice(at + 1, at + 3).map(firstCell);
    const isRun = runLength(below[0]?.replace(/^[^:]*:/, "") ?? "") > 2;
    return headsSeveral(rows, at) && (isRun || !below.every(isCapitalised));
  };
  const isHeading = (at: number): boolean =>
    areSeveral ? standsOut(at) : opensParagraph(rows, at) && standsOut(at) && isSure(at);
  return expand(rows, (row, at) => [isHeading(at) ? asHeading(row) : row]);
}

/** Among words that have clues, « chat : » may lack its own, and « titre : Il est sur la couverture. » is one of them. */
function mayBeEntry(text: string, isApart: boolean): boolean {
  if (!/^\p{L}+[ :\t](?!\d)/u.test(text) || (isApart && isCapitalised(text))) return false;
  return /^\p{Ll}\S* ?:$|^\S+ \(\S+ .*\)$/u.test(text) || /^\S+$/.test(splitPair(text).at(-2) ?? "");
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
    !previous && !last.aside && PHRASE.test(firstCell(last)) && runLength(firstCell(last)) < 3;
  return isOnlyPhrase || (isApart && looksLikeHeading(last)) ? [...rows.slice(0, -1), asHeading(last)] : rows;
}

function looksLikeHeading(row: FileRow | undefined): boolean {
  return row !== undefined && !row.aside && !row.isItem && isCapitalised(firstCell(row)) && mayBeHeading(row);
}

/** Whether a row stands above a run of words, or above two words that have their clues. */
function headsSeveral(rows: readonly FileRow[], at: number): boolean {
  const below = rows.slice(at + 1, at + 3).filter((row) => !row.aside);
  const hasClue = (row: FileRow): boolean =>
    !isLone(row) || splitPair(firstCell(row)).length > 1 || /\([^() ]+ [^()]+\)$/.test(firstCell(row));
  return below.filter(hasClue).length === 2 || (below[0] !== undefined && runLength(firstCell(below[0])) > 2);
}

/** A heading with no mark but its look: a capital, and a gap above it, another form below it, or the name of a day. */
function standsOutAt(rows: readonly FileRow[], at: number): boolean {
  const [row, next] = [rows[at] as FileRow, rows[at + 1]];
  // Where every line follows a gap, a gap tells nothing.
  if (opensParagraph(rows, at + 1) && opensParagraph(rows, at + 2)) return false;
  if (!next || next.aside || !looksLikeHeading(row)) return false;
  const [text, below = ""] = [firstCell(row), splitPair(firstCell(next))[0]];
  const signs = [
    opensParagraph(rows, at),
    headsSeveral(rows, at),
    mayNameGroup(text) && !(isCapitalised(below) && mayNameGroup(below)),
  ].filter(Boolean);
  // Above a line that has a capital too, it takes two signs.
  return (isAllCapitals(text) && !isAllCapitals(below)) || signs.length > Number(isCapitalised(below));
}

/** A first line is the title if a gap or a heading sets it apart, or if it is a phrase above words of another look. */
function opensWithTitle(rows: readonly FileRow[]): boolean {
  const [first, ...rest] = rows.slice(0, LONGEST_HEADING);
  if (!first || !rest[0] || !isLone(first) || first.isItem) return false;
  const [text, below] = [firstCell(first), rest.map(firstCell)];
  const isPhrase = countBareWords(text) > 1 && (/ \p{Ll}/u.test(text) || isAllCapitals(text));
  const hasGap =
    opensParagraph(rows, 1) &&
    (rest.length === 1 ? headsSeveral(rows, 0) : below.some((_, at) => !opensParagraph(rows, at + 1)));
  const isApart =
    hasGap || rest[0].rank !== undefined || (isLone(rest[0]) && isMarkedHeading(below[0] ?? ""));
  // "Vocabulary: jobs" and « CE1 - semaine 3 » have the form of a pair.
  const [name = "", subtitle] = splitPair(text);
  if (subtitle) {
    const sign = text.slice(name.length, -subtitle.length).trim();
    const isOnlyPair = !below.some((line) => line.includes(sign) && !isMarkedHeading(line));
    const isNamed = startsLikeHeading(subtitle) && (/\d/.test(subtitle) || !below.some(isCapitalised));
    return isCapitalised(text) && (isNamed || (isApart && isOnlyPair));
  }
  if (!mayBeHeading(first)) return false;
  if (!isApart) return isPhrase && standsOutAt(rows, 0);
  return isCapitalised(text) || (isPhrase && below.every((line) => countBareWords(line) === 1));
}
