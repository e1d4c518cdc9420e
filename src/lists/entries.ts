import type { WordLanguage } from "../core/language.js";
import { capitals } from "../core/letters.js";
import { type Entry, isPicture, printable, type WordProblem } from "../core/word.js";
import { isUnticked } from "./cell.js";
import type { Doubt } from "./doubts.js";
import { watchDuplicates } from "./duplicates.js";
import { firstFormOf, parseEntry } from "./entry.js";
import type { Columns } from "./layout/columns.js";
import { fillDown } from "./layout/fill-down.js";
import type { Row, Sheet } from "./sheet.js";

export interface ListEntry extends Entry {
  /** A week, a lesson or a tag. */
  readonly group?: string;
  /** Kept in the list but left out of the game. */
  readonly unticked?: boolean;
  /** Set, along with `unticked`, until the teacher keeps or drops the entry. */
  readonly doubt?: Doubt;
}

/** `empty`: the row has cells but no word. `heading`: the line was taken for a title, a header or a total. */
export type SkipReason = WordProblem | "duplicate" | "empty" | "heading" | "hidden" | "unticked" | "encoding";

/** In a column of groups, a row that has none. An empty cell would take the group above it. */
export const NO_GROUP = "-";

export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly reason: SkipReason;
}

export interface ExtractOptions {
  /** Whose articles are set apart from the words. */
  readonly language?: WordLanguage;
  /** Keeps unticked rows as entries, marked as such. */
  readonly keepsUnticked?: boolean;
  /** Keeps « l'acteur » of « l'acteur, l'actrice ». */
  readonly firstForm?: boolean;
  /** Keeps the rows that have this value, in any letter case. */
  readonly where?: { readonly column: number; readonly value: string };
  /** Keeps a word once in each group rather than once in all. */
  readonly perGroup?: boolean;
}

export interface Extraction {
  readonly entries: ListEntry[];
  /** In the order of the file. */
  readonly skipped: Skipped[];
  /** How many rows hold several forms, with or without `firstForm`. */
  readonly severalForms: number;
}

const MAX_SKIPPED_TEXT = 120;
/** What a decoder leaves for bytes that mean nothing in its encoding. */
const UNDECODED = "\uFFFD";

/** Every row that `where` keeps ends up in `entries` or in `skipped`. */
export function extractEntries(
  sheet: Sheet,
  columns: Omit<Columns, "ambiguous">,
  { language, keepsUnticked, firstForm, where, perGroup }: ExtractOptions = {},
): Extraction {
  const entries: ListEntry[] = [];
  const skipped = (where ? [] : (sheet.headings ?? [])).map((row) => skip(row, "heading"));
  const isDuplicate = watchDuplicates({ perGroup });
  const rows = fillDown(sheet, columns.group);
  let severalForms = 0;

  const entryOf = (row: Row, text: string): ListEntry | SkipReason => {
    if (sheet.hiddenLines?.has(row.line)) return "hidden";
    if (!text) return "empty";
    const clue = cellAt(row, columns.clue);
    if (text.includes(UNDECODED)) return "encoding";
    const first = firstFormOf(text);
    if (first) severalForms++;
    const parsed = parseEntry((firstForm && first) || text, clue, language);
    if (!parsed.ok) return parsed.problem;
    const entry = row.cells.length > 1 ? { ...parsed.value, ...extrasOf(row, columns) } : parsed.value;
    if ("unticked" in entry && !keepsUnticked) return "unticked";
    return isDuplicate(entry) ? "duplicate" : entry;
  };
  for (const row of where ? rowsWhere(rows, where.column, where.value) : rows) {
    const text = cellAt(row, columns.word);
    const entry = entryOf(row, text);
    if (typeof entry === "string") skipped.push(skip(row, entry, text || undefined));
    else entries.push(entry);
  }
  return { entries, skipped: skipped.sort((first, second) => first.line - second.line), severalForms };
}

function extrasOf(row: Row, columns: Omit<Columns, "ambiguous">): Partial<ListEntry> {
  const group = printable(cellAt(row, columns.group));
  const picture = cellAt(row, columns.picture);
  return {
    ...(isPicture(picture) && { picture }),
    ...(group && group !== NO_GROUP && { group }),
    ...(isUnticked(cellAt(row, columns.ticked)) && { unticked: true }),
  };
}

function rowsWhere(rows: readonly Row[], column: number, value: string): Row[] {
  const wanted = capitals(printable(value));
  return rows.filter((row) => capitals(printable(cellAt(row, column))) === wanted);
}

function cellAt({ cells }: Row, column: number | undefined): string {
  return column === undefined ? "" : (cells[column] ?? "");
}

function skip({ line, cells }: Row, reason: SkipReason, text = cells.join(" ")): Skipped {
  const shown = text.length > MAX_SKIPPED_TEXT ? `${text.slice(0, MAX_SKIPPED_TEXT)}…` : text;
  return { line, text: printable(shown).replace(/^#+ /, ""), reason };
}
