import { fail, ok, type Result } from "../core/result.js";
import { withArticle } from "../core/word.js";
import type { ListEntry } from "./entries.js";
import type { Decoder } from "./formats/encoding.js";
import { readSheets } from "./formats/sheets.js";
import { columnNamed } from "./grids.js";
import { withRole } from "./layout/columns.js";
import { type FileProblem, MAX_ENTRIES, MAX_FILE_BYTES, refuseIf, UnreadableFile } from "./limits.js";
import type { ListLayout, Sheet } from "./sheet.js";
import { type Choices, type Reading, understand } from "./understand.js";

/** One of the ways to read a file that has several. */
export interface Alternative {
  /** What to add to the choices to read it so. */
  readonly choices: Pick<Choices, "encoding" | "layout" | "roles">;
  /** The column that would hold the words. */
  readonly column?: { readonly index: number; readonly name: string };
  /** A few of the entries that it gives. */
  readonly sample: readonly string[];
}

export interface ReadList {
  readonly entries: readonly ListEntry[];
  readonly reading: Reading;
  /** Empty unless the user must choose among these. */
  readonly alternatives: readonly Alternative[];
}

const OLD_ENCODINGS = ["macintosh", "cp850", "windows-1252"];
const SAMPLE_ENTRIES = 3;
const SAMPLE_ROWS = 200;
const MAX_RIVALS = 6;

/**
 * The list in a file or in pasted text, for the page and for the terminal alike.
 * `decode` is `decodeText`: it is passed in so that the page's worker need not carry its libraries.
 */
export async function readList(
  input: Uint8Array | string,
  decode: Decoder,
  choices: Choices,
): Promise<Result<ReadList, FileProblem>> {
  try {
    refuseIf(input.length > MAX_FILE_BYTES, "too-large");
    const sheetsWith = async (changes: Partial<Choices>): Promise<Sheet[]> =>
      (await readSheets(input, decode, { ...choices, ...changes })).filter(({ blocks }) =>
        blocks.some(({ rows }) => rows.length > 0),
      );
    const sheets = await sheetsWith({});
    const settled = withSheet(choices, sheets);
    const { entries, reading } = understand(sheets, settled);
    refuseIf(entries.length > MAX_ENTRIES, "too-many-entries");
    refuseIf(entries.length + reading.skipped.length === 0 && !choices.toPlay?.where, "empty");

    const mayRecode =
      typeof input !== "string" && !choices.encoding && !choices.toPlay && sheets[0]?.name === undefined;
    const isGarbled =
      entries.some(({ doubt }) => doubt === "garbled") ||
      reading.skipped.some(({ reason }) => reason === "encoding");
    const ways =
      mayRecode && isGarbled
        ? OLD_ENCODINGS.map((encoding) => ({ choices: { encoding } }))
        : waysToRead(reading, choices);
    const readings: string[][] = [];
    for (const way of ways) {
      const start = (way.choices.encoding ? await sheetsWith(way.choices) : sheets).map(startOf);
      readings.push(understand(start, { ...settled, ...way.choices }).entries.map(describe));
    }
    // What all the ways agree on does not help to choose.
    const isCommon = (text: string): boolean => readings.every((texts) => texts.includes(text));
    const samples = readings.map((texts) => [
      ...texts.filter((text) => !isCommon(text)),
      ...texts.filter(isCommon),
    ]);
    const alternatives = ways.map((way, place) => ({
      ...way,
      sample: samples[place]?.slice(0, SAMPLE_ENTRIES) ?? [],
    }));
    return ok({ entries, reading, alternatives });
  } catch (error) {
    if (error instanceof UnreadableFile) return fail(error.problem);
    throw error;
  }
}

function withSheet(choices: Choices, sheets: readonly Sheet[]): Choices {
  const names = sheets.map(({ name = "" }) => name);
  return { ...choices, tab: choices.tab ?? columnNamed(choices.toPlay?.sheet, names) };
}

/** The layouts that are close, or else the columns that could hold the words. */
function waysToRead(
  { rival, grids, hasLayout }: Reading,
  { layout, roles, column, toPlay }: Choices,
): Omit<Alternative, "sample">[] {
  const byLayout = (layouts: readonly ListLayout[]): Omit<Alternative, "sample">[] =>
    layouts.map((one) => ({ choices: { layout: one } }));
  if (rival && column === undefined) return byLayout([rival, "rows"]);
  // The terminal follows its language, where the page asks.
  const grid = grids.find(({ rivals, isGlossary }) => rivals.length > 0 || (isGlossary && !toPlay));
  if (!grid) return [];
  const rivals = grid.isGlossary ? [grid.roles.clue ?? 0, grid.roles.word] : grid.rivals.slice(0, MAX_RIVALS);
  const byColumn = rivals.map((index) => ({
    choices: { roles: { ...roles, [grid.shape]: withRole(grid.roles, index, "word") } },
    column: { index, name: grid.names[index] ?? "" },
  }));
  const mayAllBeWords = hasLayout && !layout && !grid.isGlossary && !grid.shape.endsWith(":");
  return [...byColumn, ...byLayout(mayAllBeWords ? [grid.names.some(Boolean) ? "columns" : "words"] : [])];
}

function startOf(sheet: Sheet): Sheet {
  return {
    ...sheet,
    blocks: sheet.blocks
      .slice(0, SAMPLE_ROWS)
      .map((block) => ({ ...block, rows: block.rows.slice(0, SAMPLE_ROWS) })),
  };
}

function describe({ article, word, clue, group }: ListEntry): string {
  const remark = clue ?? group;
  return (
    withArticle(article, word) +
    (remark ? ` (${remark.length > 24 ? `${remark.slice(0, 23)}…` : remark})` : "")
  );
}
