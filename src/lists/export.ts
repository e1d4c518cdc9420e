import type { Language } from "../core/language.js";
import { withArticle } from "../core/word.js";
import { startsLikeHeading } from "./cell.js";
import { type ListEntry, NO_GROUP } from "./entries.js";
import { escapeFormula } from "./formats/formula.js";

const LABELS = {
  fr: { title: "Titre :", header: ["Mot", "Indice", "Groupe", "Image", "À jouer"], yes: "oui", no: "non" },
  en: { title: "Title:", header: ["Word", "Clue", "Group", "Picture", "To play"], yes: "yes", no: "no" },
} satisfies Record<Language, unknown>;

/** A list as a CSV file that reads back the same. */
export function writeCsv(
  { title, entries }: { readonly title?: string; readonly entries: readonly ListEntry[] },
  language: Language,
): string {
  const labels = LABELS[language];
  const has = (field: keyof ListEntry): boolean => entries.some((entry) => entry[field]);
  const isUsed = [true, true, has("group"), has("picture"), has("unticked")];
  const used = (cells: readonly string[]): string[] => cells.filter((_, column) => isUsed[column]);
  const rows = entries.map(({ article, word, clue = "", group = NO_GROUP, picture = "", unticked }) => {
    const rest = used(["", clue, group, picture, unticked ? labels.no : labels.yes]).slice(1);
    const text = withArticle(article, word);
    return [rest.some(Boolean) ? text : unlikeHeading(text), ...rest];
  });
  return writeRows([...(title ? [[labels.title, title], []] : []), used(labels.header), ...rows]);
}

/** A CSV file that French Excel opens as it is: it needs the byte order mark and the semicolons. */
export function writeRows(rows: readonly (readonly string[])[]): string {
  return `\uFEFF${rows.map((cells) => cells.map(writeCell).join(";")).join("\r\n")}\r\n`;
}

/** Alone in its row, « semaine 2 » would be read back as a heading. « semaine_2 » is read as that word. */
function unlikeHeading(word: string): string {
  return startsLikeHeading(word) ? word.replaceAll(" ", "_") : word;
}

function writeCell(text: string): string {
  const cell = text === NO_GROUP ? text : escapeFormula(text);
  // A spreadsheet set to split on commas must not find a formula after one.
  return /[";,]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
