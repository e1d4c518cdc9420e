import { type Language, WORD_LANGUAGES } from "../core/language.js";
import { type Entry, printable } from "../core/word.js";
import { toLabel } from "./cell.js";
import type { Sheet } from "./sheet.js";

/** The article is written with the word. A theme and colours come from our own words, and do not travel. */
export type ExportedField = Exclude<keyof Entry, "article" | "theme" | "colours"> | "group" | "unticked";

/** The header of each column of the page's CSV, in their order. */
export const HEADERS: Record<ExportedField, Record<Language, string>> = {
  word: { fr: "Mot", en: "Word" },
  clue: { fr: "Indice", en: "Clue" },
  group: { fr: "Groupe", en: "Group" },
  picture: { fr: "Image", en: "Picture" },
  gender: { fr: "Genre", en: "Gender" },
  plural: { fr: "Pluriel", en: "Plural" },
  determiner: { fr: "Déterminant", en: "Determiner" },
  translation: { fr: "Équivalent", en: "Equivalent" },
  unticked: { fr: "À jouer", en: "To play" },
};

/** A file that states its language above its header, as only ours does, needs no layout to be found. */
export function asOurs(sheet: Sheet): Sheet {
  const rows = sheet.blocks[0]?.rows ?? [];
  const at = rows.slice(0, 2).findIndex(({ cells }) => /^(?:Langue |Language):$/.test(cells[0] ?? ""));
  const language = WORD_LANGUAGES.find((code) => code === rows[at]?.cells[1]);
  const names = rows[at + 1]?.cells ?? [];
  if (!language || columnOf("word", names) === undefined) return sheet;
  const title = (at > 0 && toLabel(rows[0]?.cells[1] ?? "")) || undefined;
  return { ...sheet, title, language, blocks: [{ names, rows: rows.slice(at + 2), isOurs: true }] };
}

export function columnOf(field: ExportedField, names: readonly string[]): number | undefined {
  const column = names.findIndex((name) => Object.values(HEADERS[field]).includes(name));
  return column < 0 ? undefined : column;
}

/** The fields that no column's role gives. */
export function detailsOf(cells: readonly string[], names: readonly string[]): Partial<Entry> {
  const [gender, plural, determiner, translation] = (
    ["gender", "plural", "determiner", "translation"] as const
  ).map((field) => printable(cells[columnOf(field, names) ?? -1]?.slice(0, 100) ?? ""));
  return {
    ...((gender === "m" || gender === "f") && { gender }),
    ...(/^(?:oui|yes)$/.test(plural ?? "") && { plural: true }),
    ...(determiner && { determiner }),
    ...(translation && { translation }),
  };
}
