import type { Language, WordLanguage } from "../core/language.js";
import { withArticle } from "../core/word.js";
import type { ListEntry } from "./entries.js";
import { NO_GROUP } from "./groups.js";
import { type ExportedField, HEADERS } from "./our-csv.js";

const LABELS = {
  fr: { title: "Titre :", language: "Langue :", yes: "oui", no: "non" },
  en: { title: "Title:", language: "Language:", yes: "yes", no: "no" },
} satisfies Record<Language, unknown>;

interface Exported {
  readonly title?: string;
  readonly language: WordLanguage;
  readonly entries: readonly ListEntry[];
}

/** A list as a CSV file that reads back the same, with its headers in the language of the interface. */
export function writeCsv({ title, language, entries }: Exported, interfaceLanguage: Language): string {
  const labels = LABELS[interfaceLanguage];
  const fields = (Object.keys(HEADERS) as ExportedField[]).filter(
    (field) => field === "clue" || field === "unticked" || entries.some((entry) => entry[field]),
  );
  const cellOf = (entry: ListEntry, field: ExportedField): string => {
    if (field === "word") return withArticle(entry.article, entry.word);
    if (field === "unticked") return entry.unticked ? labels.no : labels.yes;
    if (field === "plural") return entry.plural ? labels.yes : "";
    return entry[field] ?? (field === "group" ? NO_GROUP : "");
  };
  return writeRows([
    ...(title ? [[labels.title, title]] : []),
    [labels.language, language],
    [],
    fields.map((field) => HEADERS[field][interfaceLanguage]),
    ...entries.map((entry) => fields.map((field) => cellOf(entry, field))),
  ]);
}

/** A CSV file that French Excel opens as it is: it needs the byte order mark and the semicolons. */
export function writeRows(rows: readonly (readonly string[])[]): string {
  return `\uFEFF${rows.map((cells) => cells.map(writeCell).join(";")).join("\r\n")}\r\n`;
}

/** A spreadsheet runs a cell that starts with `=`, `+`, `-` or `@`, unless an apostrophe comes first. */
function writeCell(text: string): string {
  // A cell that already looks guarded gains an apostrophe too, so that reading it back is exact.
  const cell = text !== NO_GROUP && /^'*[=+\-@]/.test(text) ? `'${text}` : text;
  // A spreadsheet set to split on commas must not find a formula after one.
  return /[";,]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
