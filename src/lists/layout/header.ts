import { countWords, isCode, isPartOfSpeech } from "../cell.js";
import { shareOf } from "../sample.js";
import type { Row } from "../sheet.js";
import { parseColumnName } from "./names.js";
import { filledCells, TITLE_CAPTION } from "./rows.js";

interface Header {
  /** Its place among the rows. */
  readonly index: number;
  /** False when it might be a row of words. */
  readonly isSure: boolean;
}

export const MAX_ROWS_ABOVE_HEADER = 10;
const ROWS_COMPARED = 20;
/** « mot » and « indice » suggest a header even alone. Further down their ranks, « réponse » does not. */
const USUAL_NAMES = 4;

/** A header has two cells or more, so the first word of a plain list is never taken for one. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let widestAbove = 1;
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1).entries()) {
    const width = filledCells(row).length;
    const below = rows.slice(index + 1, index + 1 + ROWS_COMPARED);
    const startsBlock = row.line - 1 !== rows[index - 1]?.line;
    const headsTable =
      (startsBlock && (below.length === 0 || rows.slice(0, index).every(isCaption))) ||
      shareOf(below, (next) => next.cells.length > 1) >= 0.5;
    // « Titre : ; Anglais » is a caption, though it holds a name that a column could have.
    if (width > 1 && headsTable && !TITLE_CAPTION.test(row.cells[0] ?? "")) {
      // Only a wider row can follow lines such as « Classe : ; CE1 » that are not data.
      const isAboveData = width > widestAbove || rows.slice(0, index).every(isCaption);
      if (isAboveData && namesSeveralThings(row)) return { index, isSure: true };
      if (widestAbove === 1 && mayBeHeader(row, below)) return { index, isSure: false };
    }
    widestAbove = Math.max(widestAbove, width);
  }
  return undefined;
}

function isCaption(row: Row): boolean {
  const [first = "", second] = filledCells(row);
  return second === undefined || first.endsWith(":") || isCode(second);
}

/** « mot ; indice » is a header, but « semaine ; week » and « mot ; nom » are rows of a list. */
function namesSeveralThings(row: Row): boolean {
  const meanings = filledCells(row).flatMap((cell, place) => {
    const name = parseColumnName(cell);
    if (!name || (place > 0 && isPartOfSpeech(cell))) return [];
    return `${name.role} ${name.language} ${name.role === "side" ? name.rank : cell.replace(/\D/g, "")}`;
  });
  return new Set(meanings).size > 1;
}

/** Short labels, of which one is a known name or stands above a column of numbers. */
function mayBeHeader({ cells }: Row, below: readonly Row[]): boolean {
  if (below.length === 0 || cells.some((cell) => cell && (countWords(cell) > 2 || isCode(cell))))
    return false;
  return cells.some((cell, column) => {
    const values = below.map((row) => row.cells[column] ?? "").filter(Boolean);
    if (!cell || (isPartOfSpeech(cell) && shareOf(values, isPartOfSpeech) > 0.5)) return false;
    const name = parseColumnName(cell);
    const isUsual = (name?.role === "word" || name?.role === "clue") && name.rank < USUAL_NAMES;
    const isKnown = isUsual || name?.language !== undefined;
    return (isKnown && countWords(cell) === 1 && cell.length > 2) || shareOf(values, isCode) === 1;
  });
}
