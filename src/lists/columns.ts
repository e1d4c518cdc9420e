import type { Language } from "../core/language.js";
import type { Sheet } from "./sheet.js";

/** Columns count from 0. */
export interface Columns {
  readonly word: number;
  readonly clue?: number;
  readonly group?: number;
  /** Another column could as well hold the words: `word` is a guess, so ask. */
  readonly ambiguous: boolean;
}

export function findColumns(sheet: Sheet, _language: Language, chosen: { word?: number } = {}): Columns {
  const word = chosen.word ?? 0;
  return { word, ...(sheet.columns.length > 1 && { clue: word === 0 ? 1 : 0 }), ambiguous: false };
}
