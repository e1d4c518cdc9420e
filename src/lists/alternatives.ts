import { withArticle } from "../core/word.js";
import { type Choices, withRole } from "./choices.js";
import type { ListEntry } from "./entries.js";
import { languageUnder } from "./names.js";
import type { Sheet } from "./sheet.js";
import { type Reading, understand } from "./understand.js";

/** One of the ways to read a file that has several. */
export interface Alternative {
  /** What to add to the choices to read it so. */
  readonly choices: Pick<Choices, "encoding" | "layout" | "roles">;
  /** The column that would hold the words. */
  readonly column?: { readonly index: number; readonly name: string };
  /** A few of the entries that it gives. */
  readonly sample: readonly string[];
}

type Way = Omit<Alternative, "sample">;

export const BY_ENCODING: readonly Way[] = ["macintosh", "cp850", "windows-1252", "utf-8"].map(
  (encoding) => ({ choices: { encoding } }),
);

const SAMPLE_ENTRIES = 3;
const SAMPLE_ROWS = 200;
const MAX_RIVALS = 6;

/** Reads the start of the file in each way. `sheets` has the file as each of them decodes it. */
export function withSamples(
  ways: readonly Way[],
  sheets: readonly (readonly Sheet[])[],
  choices: Choices,
): Alternative[] {
  const readings = ways.map((way, place) =>
    understand((sheets[place] ?? []).map(startOf), { ...choices, ...way.choices }).entries.map(describe),
  );
  // What all the ways agree on does not help to choose, so it comes last.
  const isCommon = (text: string): number => Number(readings.every((texts) => texts.includes(text)));
  return ways.map((way, place) => {
    const telling = (readings[place] ?? [])
      .slice(0, SAMPLE_ROWS)
      .sort((one, other) => isCommon(one) - isCommon(other));
    return { ...way, sample: telling.slice(0, SAMPLE_ENTRIES) };
  });
}

/** The layouts that are close, or else the columns that could hold the words. */
export function waysToRead({ rival, grids, hasLayout }: Reading, { layout, roles, column }: Choices): Way[] {
  if (rival && column === undefined) return [{ choices: { layout: rival } }, { choices: { layout: "rows" } }];
  const grid = grids.find(({ rivals }) => rivals.length > 0);
  if (!grid) return [];
  const byColumn = grid.rivals.slice(0, MAX_RIVALS).map((index) => ({
    choices: { roles: { ...roles, [grid.shape]: withRole(grid.roles, index, "word") } },
    column: { index, name: grid.names[index] ?? "" },
  }));
  if (!hasLayout || layout || grid.names.some(languageUnder) || grid.shape.endsWith(":")) return byColumn;
  return [...byColumn, { choices: { layout: grid.names.some(Boolean) ? "columns" : "words" } }];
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
