import type { Language } from "../core/language.js";
import { withArticle } from "../core/word.js";
import { startsLikeHeading } from "./cell.js";
import type { ListEntry } from "./entries.js";
import { escapeFormula } from "./formula.js";

const HEADERS: Record<Language, readonly string[]> = {
  fr: ["Mot", "Indice", "Groupe"],
  en: ["Word", "Clue", "Group"],
};

/** A CSV file that French Excel opens as it is: it needs the byte order mark and the semicolons. */
export function writeCsv(entries: readonly ListEntry[], language: Language): string {
  const width = entries.some((entry) => entry.group) ? 3 : 2;
  const rows = entries.map(({ article, word, clue = "", group = "" }) => {
    const text = withArticle(article, word);
    return [clue || group ? text : unlikeHeading(text), clue, group];
  });
  const lines = [HEADERS[language], ...rows].map((cells) => cells.slice(0, width).map(writeCell).join(";"));
  return `\uFEFF${lines.join("\r\n")}\r\n`;
}

/** Alone in its row, « semaine 2 » would be read back as a heading. « semaine_2 » is read as that word. */
function unlikeHeading(word: string): string {
  return startsLikeHeading(word) ? word.replaceAll(" ", "_") : word;
}

function writeCell(text: string): string {
  const cell = escapeFormula(text);
  // A spreadsheet set to split on commas must not find a formula after one.
  return /[";,]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
