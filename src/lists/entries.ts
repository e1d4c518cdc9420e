import { capitals } from "../core/letters.js";
import { type Entry, printable, spellingKey, type WordProblem } from "../core/word.js";
import type { Columns } from "./columns.js";
import { firstFormOf, parseEntry } from "./entry.js";
import type { Row, Sheet } from "./sheet.js";

export interface ListEntry extends Entry {
  /** A week, a lesson or a tag. */
  readonly group?: string;
}

/** `empty`: the row has cells but no word. `heading`: the line was taken for a title or a header. */
export type SkipReason = WordProblem | "duplicate" | "empty" | "heading";

export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly reason: SkipReason;
}

export interface ExtractOptions {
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

/** Every row that `where` keeps ends up in `entries` or in `skipped`. */
export function extractEntries(
  sheet: Sheet,
  columns: Omit<Columns, "ambiguous">,
  { firstForm, where, perGroup }: ExtractOptions = {},
): Extraction {
  const entries: ListEntry[] = [];
  const skipped = (where ? [] : (sheet.headings ?? [])).map((row) => skip(row, "heading"));
  const seen = new Set<string>();
  let severalForms = 0;

  for (const row of where ? rowsWhere(sheet.rows, where.column, where.value) : sheet.rows) {
    const text = cellAt(row, columns.word);
    const first = firstFormOf(text);
    if (first) severalForms++;
    const parsed = parseEntry((firstForm && first) || text, cellAt(row, columns.clue));
    if (!parsed.ok) {
      skipped.push(text ? skip(row, parsed.problem, text) : skip(row, "empty"));
      continue;
    }
    const group = columns.group === undefined ? "" : printable(cellAt(row, columns.group));
    const key = spellingKey(parsed.value.word) + (perGroup && group ? `\n${group}` : "");
    seen.add(key);
    if (seen.size === entries.length) skipped.push(skip(row, "duplicate", text));
    else entries.push(group ? { ...parsed.value, group } : parsed.value);
  }
  return { entries, skipped: skipped.sort((first, second) => first.line - second.line), severalForms };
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
  return { line, text: printable(shown), reason };
}
