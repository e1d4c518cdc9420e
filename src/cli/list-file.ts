import { basename, extname } from "node:path";
import type { Language, WordLanguage } from "../core/language.js";
import { wordKey } from "../core/letters.js";
import { fail } from "../core/result.js";
import { printable } from "../core/word.js";
import { type Extraction, extractEntries } from "../lists/entries.js";
import { decodeText } from "../lists/formats/encoding.js";
import { type Columns, findColumns } from "../lists/layout/columns.js";
import { MAX_FILE_BYTES } from "../lists/limits.js";
import { type ReadOptions, readSheets } from "../lists/read.js";
import type { Sheet } from "../lists/sheet.js";
import { LIST_TEXT } from "../text/lists.js";
import { TERMINAL_TEXT } from "../text/terminal.js";
import type { Call } from "./arguments.js";
import { warn } from "./output.js";
import { UsageError } from "./usage-error.js";
import { readBounded } from "./user-files.js";

export interface ListFile extends Extraction {
  readonly title: string;
}

/** Reads `--list` and says which sheet and columns it took. The caller reports the skipped rows. */
export async function readListFile(path: string, call: Call): Promise<ListFile> {
  const { flags, language, wordLanguage } = call;
  const text = LIST_TEXT[language];
  const refusal = (problem: string): UsageError => new UsageError((usage) => usage.inFile(path, problem));
  const bytes = await readBounded(path, MAX_FILE_BYTES);
  const sheets = bytes ? await readSheets(bytes, decodeText, readOptionsOf(flags)) : fail("too-large");
  if (!sheets.ok) throw refusal(text.fileProblem[sheets.problem]);

  const names = sheets.value.map(({ name = "" }) => name);
  const sheet = sheets.value[flags.sheet ? pick(flags.sheet, names, "unknownSheet") : 0] as Sheet;
  const { doubt } = sheet;
  if (doubt && flags.column === undefined) {
    const [meaning, usual] = [text.layout[doubt], text.layout.rows];
    throw new UsageError((usage) => `${text.twoReadings} ${usage.chooseLayout(doubt, meaning, usual)}`);
  }
  const columns = chooseColumns(sheet, flags, wordLanguage);
  if (columns.ambiguous)
    throw new UsageError((usage) => `${text.ambiguous} ${usage.chooseColumn(numbered(sheet.columns))}`);
  const where = flags.where && {
    ...flags.where,
    column: pickFilterColumn(flags.where.column, sheet, columns),
  };
  const list = extractEntries(sheet, columns, {
    language: wordLanguage,
    firstForm: flags["first-form"],
    where,
  });
  if (list.entries.length === 0) {
    if (where) throw new UsageError((usage) => usage.noRow(`${flags.where?.column}=${where.value}`));
    const [first] = list.skipped;
    if (first?.reason === "encoding") warn(text.chooseEncoding);
    throw refusal(
      `${text.noWord} ${first ? text.skippedLine(first.line, first.text, text.skipReason[first.reason]) : ""}`,
    );
  }

  if (names.length > 1)
    warn(printable(TERMINAL_TEXT[language].sheetTaken(sheet.name ?? "", numbered(names))));
  if (sheet.columns.length > 1) warn(describeColumns(sheet, columns, language));
  if (list.skipped.some(({ reason }) => reason === "encoding")) warn(text.chooseEncoding);
  if (list.severalForms > 0 && !flags["first-form"]) warn(TERMINAL_TEXT[language].severalForms);
  return { ...list, title: sheet.title ?? basename(path, extname(path)) };
}

/** For the commands that play: the skipped rows are only counted, since they could give words away. */
export async function readListToPlay(path: string, call: Call): Promise<ListFile> {
  const list = await readListFile(path, call);
  const count = list.skipped.length;
  if (count > 0)
    warn(`${LIST_TEXT[call.language].skippedCount(count)} (${TERMINAL_TEXT[call.language].seeSkipped}).`);
  return list;
}

export function reportSkipped({ skipped }: ListFile, language: Language): void {
  const text = LIST_TEXT[language];
  for (const row of skipped)
    warn(text.skippedLine(row.line, printable(row.text), text.skipReason[row.reason]));
}

function readOptionsOf(flags: Call["flags"]): ReadOptions {
  const { encoding, layout, header } = flags;
  const separator = flags.separator?.replace(/^(tab|\\t)$/, "\t");
  return { separator, encoding, layout, header, keepsColumns: flags.column !== undefined };
}

/** Groups that come from headings or from the layout have no column name: `group` stands for them. */
function pickFilterColumn(wanted: string, sheet: Sheet, { group }: Columns): number {
  const meansGroup = /^groupe?$/i.test(wanted) && group !== undefined;
  return meansGroup ? group : pick(wanted, sheet.columns, "unknownColumn");
}

function chooseColumns(sheet: Sheet, flags: Call["flags"], language: WordLanguage): Columns {
  const { column, "clue-column": clueColumn } = flags;
  const chosen = column === undefined ? undefined : pick(column, sheet.columns, "unknownColumn");
  const found = findColumns(sheet, language, { word: chosen });
  if (clueColumn === undefined) return found;
  const clue = clueColumn === "none" ? undefined : pick(clueColumn, sheet.columns, "unknownColumn");
  if (clue !== found.word) return { ...found, clue };
  // Asking for clues from the column of words swaps the two.
  if (chosen === undefined && found.clue !== undefined)
    return { ...found, word: found.clue, clue, ambiguous: false };
  throw new UsageError((usage) =>
    usage.conflict(`--column ${found.word + 1}`, `--clue-column ${clueColumn}`),
  );
}

/** The index for a number, counted from 1, or for a name, whatever its case and accents. */
function pick(wanted: string, names: readonly string[], problem: "unknownColumn" | "unknownSheet"): number {
  const keyOf = (name: string): string => wordKey(name, "fold") + name.replace(/\D/g, "");
  const isNumber = /^\d+$/.test(wanted);
  const index = isNumber
    ? Number(wanted) - 1
    : names.findIndex((name) => name && keyOf(name) === keyOf(wanted));
  if (names[index] === undefined) throw new UsageError((usage) => usage[problem](wanted, numbered(names)));
  return index;
}

function numbered(names: readonly string[]): string {
  return names.map((name, index) => (name ? `${index + 1} (${name})` : index + 1)).join(", ");
}

function describeColumns({ columns: names }: Sheet, { word, clue }: Columns, language: Language): string {
  const text = LIST_TEXT[language];
  const nameOf = (index: number): string =>
    text.column(index + 1) + (names[index] ? ` (${names[index]})` : "");
  return printable(
    TERMINAL_TEXT[language].columnsTaken(nameOf(word), clue === undefined ? text.noClues : nameOf(clue)),
  );
}
