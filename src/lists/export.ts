import type { Language } from "../core/language.js";
import { withArticle } from "../core/word.js";
import type { ListEntry } from "./entries.js";
import { escapeFormula } from "./formula.js";

const HEADERS: Record<Language, readonly string[]> = {
  fr: ["Mot", "Indice", "Groupe"],
  en: ["Word", "Clue", "Group"],
};

/** A CSV file that French Excel opens as it is: it needs the byte order mark and the semicolons. */
export function writeCsv(entries: readonly ListEntry[], language: Language): string {
  const width = entries.some((entry) => entry.group) ? 3 : 2;
  const rows = entries.map(({ article, word, clue = "", group = "" }) => [
    withArticle(article, word),
    clue,
    group,
  ]);
  const lines = [HEADERS[language], ...rows].map((cells) => cells.slice(0, width).map(writeCell).join(";"));
  return `\uFEFF${lines.join("\r\n")}\r\n`;
}

function writeCell(text: string): string {
  const cell = escapeFormula(text);
  // A spreadsheet set to split on commas must not find a formula after one.
  return /[";,]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
