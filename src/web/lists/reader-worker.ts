import { expose } from "comlink";
import type { Language } from "../../core/language.js";
import { fail, ok, type Result } from "../../core/result.js";
import { printable } from "../../core/word.js";
import { extractEntries, type Skipped } from "../../lists/entries.js";
import type { Decoder } from "../../lists/formats/encoding.js";
import { type Columns, findColumns } from "../../lists/layout/columns.js";
import { type FileProblem, MAX_FILE_BYTES } from "../../lists/limits.js";
import { readSheets } from "../../lists/read.js";
import type { Sheet } from "../../lists/sheet.js";

/** What the teacher chose. The rest is found from the file. */
export interface Choice {
  readonly sheet: number;
  readonly word?: number;
  /** `null` for no clues. */
  readonly clue?: number | null;
  readonly firstForm?: boolean;
}

/** What was understood of a file. */
export interface Reading {
  readonly choice: Choice;
  readonly title?: string;
  readonly sheetNames: readonly string[];
  /** For each column, its header and its first values. */
  readonly headers: readonly { readonly name: string; readonly sample: readonly string[] }[];
  readonly columns: Columns;
  readonly skipped: readonly Skipped[];
  readonly severalForms: number;
}

const SAMPLE_SIZE = 3;

let sheets: readonly Sheet[] = [];

/** Holds the last file opened, so that choosing other columns does not read it again. */
const reader = {
  async open(input: File | string, decode: Decoder): Promise<Result<undefined, FileProblem>> {
    if (typeof input !== "string" && input.size > MAX_FILE_BYTES) return fail("too-large");
    const read = await readSheets(
      typeof input === "string" ? input : new Uint8Array(await input.arrayBuffer()),
      decode,
    );
    if (!read.ok) return read;
    sheets = read.value;
    return ok(undefined);
  },

  /** The entries travel as JSON, which the page takes in several times faster than a great many objects. */
  understand(choice: Choice, language: Language): { reading: Reading; entriesJson: string } {
    const sheet = sheets[choice.sheet] as Sheet;
    const found = findColumns(sheet, language, { word: choice.word });
    const columns = choice.clue === undefined ? found : { ...found, clue: choice.clue ?? undefined };
    const { entries, skipped, severalForms } = extractEntries(sheet, columns, {
      firstForm: choice.firstForm,
      perGroup: true,
      keepsUnticked: true,
    });
    const firstRows = sheet.rows.slice(0, SAMPLE_SIZE);
    const headers = sheet.columns.map((name, column) => ({
      name,
      sample: firstRows.flatMap(({ cells }) => printable(cells[column] ?? "") || []),
    }));
    const sheetNames = sheets.map(({ name = "" }) => name);
    return {
      reading: { choice, title: sheet.title, sheetNames, headers, columns, skipped, severalForms },
      entriesJson: JSON.stringify(entries),
    };
  },
};

export type Reader = typeof reader;

expose(reader);
