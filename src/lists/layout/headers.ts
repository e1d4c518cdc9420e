import {
  countWords,
  isCapitalised,
  isCode,
  isNumberedSection,
  isPartOfSpeech,
  mayNameGroup,
  standsOut,
  startsLikeHeading,
  toLabel,
} from "../cell.js";
import { isColumnName, languageUnder, parseColumnName } from "../names.js";
import { shareOf } from "../sample.js";
import type { FileRow } from "../sheet.js";
import { filledCells, firstCell, isLone, sampleOf } from "./rows.js";

/** The one or two rows at the top of a table, or of several tables that stand side by side. */
export interface Header {
  readonly names: readonly string[];
  readonly height: number;
  /** It might be a row of words, so it is reported. */
  readonly isUnsure?: boolean;
  /** Where each of the tables side by side starts, and the group that it holds. */
  readonly strips?: readonly { readonly start: number; readonly group?: string }[];
}

/** « mot » and « indice » suggest a header even alone. Further down their ranks, « réponse » does not. */
const USUAL_NAMES = 4;

export function headerOf({ cells }: FileRow, isUnsure = false): Header {
  return { names: cells.map(toLabel), height: 1, isUnsure };
}

/** Short labels above the first row: one is a known name or tops a column of numbers, or all have the only capitals. */
export function mayBeHeader(row: FileRow, rest: readonly FileRow[]): boolean {
  const below = sampleOf(rest).filter((one) => !isLone(one));
  // « Mot ; Ce que ça veut dire ».
  const longest = isCapitalised(firstCell(row)) && isColumnName(firstCell(row)) ? 8 : 4;
  if (below.length === 0 || filledCells(row).some((cell) => countWords(cell) > longest || isCode(cell)))
    return false;
  if (filledCells(row).every(isCapitalised) && below.length > 1 && !below.map(firstCell).some(isCapitalised))
    return true;
  return row.cells.some((cell, column) => {
    const values = below.map(({ cells }) => cells[column] ?? "").filter(Boolean);
    if (!cell || (isPartOfSpeech(cell) && shareOf(values, isPartOfSpeech) > 0.5)) return false;
    const { role = "", rank = 0, language } = parseColumnName(cell) ?? {};
    const isKnown = language !== undefined || (["word", "clue"].includes(role) && rank < USUAL_NAMES);
    return (isKnown && cell.length > 2) || shareOf(values, isCode) === 1;
  });
}

/** « Mots » or « Français » above a plain list. Written like the words below it, « mot » is one of them. */
export function namesLoneColumn([row, next]: readonly FileRow[]): boolean {
  if (!row || !next || !isLone(row) || !isLone(next)) return false;
  const text = firstCell(row);
  const role = parseColumnName(text)?.role;
  const isName = languageUnder(text) ? role !== "group" : role === "word" && countWords(text) < 4;
  return (
    isName &&
    !startsLikeHeading(text) &&
    ((/^(?:[mM]ots?|[wW]ords?|Vocabula(?:ire|ry))\b/.test(text) && text !== "mot") ||
      standsOut(text, [firstCell(next)]))
  );
}

/**
 * The header of tables that stand side by side.
 *
 *     Semaine 1 ; Indice ; Semaine 2 ; Indice
 *     lapin     ; …      ; cahier    ; …
 */
export function sideBySide(row: FileRow, next: FileRow | undefined, isForced: boolean): Header | undefined {
  const repeated = repeatedNames(row);
  if (repeated || !next) return repeated;
  const { cells } = row;
  const below = repeatedNames(next);
  // « Indice », or whatever comes again in each table.
  const namesColumn = (cell: string): boolean =>
    cells.indexOf(cell) !== cells.lastIndexOf(cell) || parseColumnName(cell)?.role === "clue";
  const namesGroup = (cell: string): boolean =>
    mayNameGroup(cell) || (!namesColumn(cell) && parseColumnName(cell)?.role !== "other");
  const starts = [...cells.keys()].filter((column) => cells[column] && namesGroup(cells[column]));
  const groups = starts.map((column) => toLabel(cells[column] ?? ""));
  if (below?.strips?.length === starts.length)
    return {
      ...below,
      height: 2,
      strips: below.strips.map((strip, place) => ({ ...strip, group: groups[place] })),
    };

  // In « lundi ; Monday » above « mardi ; Tuesday », or « Mot ; Semaine 1 ; Semaine 2 », these are no groups.
  const [first = 0, second] = starts;
  const isGroup = (cell: string): boolean => mayNameGroup(cell) || startsLikeHeading(`${cell} :`);
  const [top = "", under = ""] = [groups[0], next.cells[first]];
  const goesOn = mayNameGroup(under) && isNumberedSection(under) === isNumberedSection(top);
  const isLikely = groups.filter(isGroup).length > 1 && isGroup(top) && under !== "" && !goesOn;
  if (second === undefined || !(isLikely || isForced)) return undefined;
  const names = ["", ...cells.slice(first + 1, second).map(toLabel)];
  return { names, height: 1, strips: starts.map((start, place) => ({ start, group: groups[place] })) };
}

/** « Mot ; Indice ; Mot ; Indice »: the same names, over and over. */
function repeatedNames(row: FileRow): Header | undefined {
  const names = filledCells(row).map((cell) => cell.toLowerCase());
  const period = names.indexOf(names[0] ?? "", 1);
  if (period < 0 || !names.every((name, place) => name === names[place % period] && parseColumnName(name)))
    return undefined;
  const found = [...row.cells.keys()].filter((column) => row.cells[column]?.toLowerCase() === names[0]);
  // A column with no name before each table belongs to it: a lesson may be named there.
  const margin = found.every((start) => row.cells[start - 1] === "") ? 1 : 0;
  const strips = found.map((start) => ({ start: start - margin }));
  return { names: row.cells.slice(strips[0]?.start, strips[1]?.start).map(toLabel), height: 1, strips };
}
