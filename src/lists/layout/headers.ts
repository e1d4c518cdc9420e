import { countWords, isCapitalised, isCode, mayNameGroup, startsLikeHeading, toLabel } from "../cell.js";
import type { Choices } from "../choices.js";
import { MAX_ROWS_ABOVE_HEADER } from "../limits.js";
import { isColumnName, languageUnder, namesSeveralThings, parseColumnName } from "../names.js";
import { shareOf } from "../sample.js";
import type { FileRow } from "../sheet.js";
import { filledCells, firstCell, isLone, opensParagraph } from "./rows.js";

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

/** The header that starts at a row. Below the top of a block, only known names that stand apart make one. */
export function headerAt(
  rows: readonly FileRow[],
  at: number,
  isFirst: boolean,
  { header, layout, column }: Choices,
): Header | undefined {
  const [previous, row, next] = [rows[at - 1], rows[at] as FileRow, rows[at + 1]];
  const found = (isUnsure = false): Header => ({ names: row.cells.map(toLabel), height: 1, isUnsure });
  if (layout !== "columns" && (header === "none" || (header && isFirst)))
    return header !== "none" && row.line >= header ? found() : undefined;
  if (isLone(row)) return at === 0 && next && namesLoneColumn(row, next) ? found(true) : undefined;
  const above = isFirst && at <= MAX_ROWS_ABOVE_HEADER ? rows.slice(0, at) : undefined;
  const isTop = above?.every(isCaption) === true;
  const isWider = above?.every((one) => filledCells(one).length < filledCells(row).length);
  const isApart =
    opensParagraph(rows, at) || (previous && isLone(previous)) || startsLikeHeading(firstCell(row));
  if (row.aside || firstCell(row).endsWith(":") || !(isTop || isWider || isApart)) return undefined;

  const mayBeStrips = layout ? layout === "columns" : !column;
  const strips = mayBeStrips ? sideBySide(row, next, isTop && layout === "columns") : undefined;
  if (strips) return strips;
  if (namesSeveralThings(row.cells) && (isFirst || shareOf(filledCells(row), isColumnName) > 0.5))
    return found(!isFirst);
  const below = isTop && layout !== "words" ? rows.slice(at + 1, at + 20).filter((one) => !isLone(one)) : [];
  return mayBeHeader(row, below) ? found(true) : undefined;
}

/** A title, or a line such as « Classe : ; CE1 ». */
export function isCaption(row: FileRow): boolean {
  const [first = "", second] = filledCells(row);
  return second === undefined || first.endsWith(":") || (isCapitalised(first) && isCode(second));
}

/** Labels above the first row: one is a known name or tops a column of numbers, or all have the only capitals. */
function mayBeHeader(row: FileRow, below: readonly FileRow[]): boolean {
  const labels = filledCells(row);
  // « Mot ; Ce que ça veut dire ».
  const longest = isCapitalised(firstCell(row)) && isColumnName(firstCell(row)) ? 8 : 4;
  if (!below[0] || labels.some((cell) => countWords(cell) > longest || isCode(cell))) return false;
  // A row of wider labels may stand above the names of the columns.
  if (filledCells(below[0]).every(isColumnName) && namesSeveralThings(below[0].cells)) return false;
  if (labels.every(isCapitalised) && below.length > 1 && !below.map(firstCell).some(isCapitalised))
    return true;
  return row.cells.some((cell, column) => {
    const values = below.map(({ cells }) => cells[column] ?? "").filter(Boolean);
    const { role = "", rank = 0, language } = parseColumnName(cell) ?? {};
    const isKnown = language !== undefined || (["word", "clue"].includes(role) && rank < USUAL_NAMES);
    return (isKnown && cell.length > 2) || (cell && shareOf(values, isCode) === 1);
  });
}

/** « Mots » or « Français » above a plain list. Written like the words below it, « mot » is one of them. */
function namesLoneColumn(row: FileRow, next: FileRow): boolean {
  const text = firstCell(row);
  const role = parseColumnName(text)?.role;
  const isName = languageUnder(text) ? role !== "group" : role === "word" && countWords(text) < 4;
  const standsOut =
    /^(?:Mots?|mots|[wW]ords?|Vocabula(?:ire|ry))\b/.test(text) ||
    (isCapitalised(text) && !isCapitalised(firstCell(next)));
  return isName && standsOut && isLone(next) && !startsLikeHeading(text);
}

/**
 * The header of tables that stand side by side.
 *
 *     Semaine 1 ; Indice ; Semaine 2 ; Indice
 *     lapin     ; …      ; cahier    ; …
 */
function sideBySide(row: FileRow, next: FileRow | undefined, isForced: boolean): Header | undefined {
  const repeated = repeatedNames(row);
  if (repeated || !next) return repeated;
  const { cells } = row;
  // « Indice », or whatever comes again in each table, names a column.
  const namesGroup = (cell: string): boolean =>
    cells.indexOf(cell) === cells.lastIndexOf(cell) && !/clue|other/.test(parseColumnName(cell)?.role ?? "");
  const strips = cells.flatMap((cell, start) =>
    cell && namesGroup(cell) ? { start, group: toLabel(cell) } : [],
  );
  const below = repeatedNames(next);
  if (below?.strips?.length === strips.length)
    return {
      ...below,
      height: 2,
      strips: below.strips.map(({ start }, at) => ({ start, group: strips[at]?.group })),
    };

  // In « lundi ; Monday » above « mardi ; Tuesday », or « Mot ; Semaine 1 ; Semaine 2 », these are no groups.
  const [first, second] = strips;
  if (!first || !second) return undefined;
  const isGroup = ({ group = "" }): boolean => mayNameGroup(group) || startsLikeHeading(`${group} :`);
  const under = next.cells[first.start] ?? "";
  const goesOn = mayNameGroup(under) && startsLikeHeading(under) === startsLikeHeading(first.group);
  const isLikely = strips.filter(isGroup).length > 1 && isGroup(first) && under !== "" && !goesOn;
  const names = ["", ...cells.slice(first.start + 1, second.start).map(toLabel)];
  return isLikely || isForced ? { names, height: 1, strips } : undefined;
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
