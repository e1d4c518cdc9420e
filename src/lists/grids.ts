import { printable } from "../core/word.js";
import type { Choices, Roles } from "./choices.js";
import { findColumns } from "./layout/columns.js";
import { sampleOf, type Table } from "./layout/rows.js";
import { withoutAccents } from "./mask.js";
import { columnOf } from "./our-csv.js";

/** The tables of a file that have the same columns. They share their roles, and show their first rows. */
export interface Grid {
  readonly shape: string;
  readonly names: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly roles: Roles;
  /** The column with the clue of the rows that have none: `english_verb` beside `english`. */
  readonly spareClue?: number;
  /** The columns that could hold the words, when the user must say which. */
  readonly rivals: readonly number[];
  /** The columns that hold something and have no role. */
  readonly unused: readonly number[];
}

const SHOWN_ROWS = 5;
const SHOWN_LENGTH = 80;

/** The grid of each table. */
export function gridsOf(tables: readonly Table[], choices: Choices): Map<Table, Grid> {
  const alike = new Map<string, Table[]>();
  for (const table of tables.filter(({ rows }) => rows.some((row) => !row.aside))) {
    const { names, wordFirst, rows } = table;
    // With no names to go by, three words a row are not the columns of a word and its clue.
    const width = wordFirst ? 0 : Math.max(2, ...sampleOf(rows).map(({ cells }) => cells.length));
    const key = JSON.stringify([names?.join("\n").toLowerCase().trimEnd() ?? width, wordFirst]);
    alike.set(key, alike.get(key) ?? []);
    alike.get(key)?.push(table);
  }
  const grids = [...alike.values()].map((same) => [same, gridOf(same, choices)] as const);
  return new Map(grids.flatMap(([same, grid]) => same.map((table) => [table, grid])));
}

function gridOf(tables: readonly Table[], choices: Choices): Grid {
  const { names: known = [], wordFirst, isOurs } = tables[0] as Table;
  const rows = tables.flatMap((table) => table.rows).filter(({ aside }) => !aside || aside === "hidden");
  const isFilled: boolean[] = [];
  for (const { cells } of rows)
    for (let column = 0; column < cells.length; column++) isFilled[column] ||= cells[column] !== "";
  const names = Array.from(
    { length: Math.max(known.length, isFilled.length) },
    (_, column) => known[column] ?? "",
  );
  const shape = JSON.stringify(names) + (wordFirst ? ":" : "");
  const chosen = columnNamed(choices.column, names);
  const found = findColumns({ rows, names, wordFirst }, choices, chosen);
  const ours = isOurs &&
    !choices.column && { word: columnOf("word", names) ?? 0, clue: columnOf("clue", names) };
  const roles = choices.roles?.[shape] ?? withClueColumn({ ...found.roles, ...ours }, names, choices);
  const used = Object.values(roles);
  const free = [...names.keys()].filter((column) => !isOurs && isFilled[column] && !used.includes(column));
  const { clue } = roles;
  const spareClue = found.clues.find(
    (column) =>
      clue !== undefined &&
      free.includes(column) &&
      rows.every(({ cells }) => !cells[column] || !cells[clue]),
  );
  const isSettled = choices.roles?.[shape] || choices.column || roles.word !== found.roles.word;
  return {
    shape,
    names,
    rows: rows
      .slice(0, SHOWN_ROWS)
      .map(({ cells }) => cells.map((cell) => printable(cell.slice(0, SHOWN_LENGTH)))),
    roles,
    spareClue,
    rivals: isSettled ? [] : found.rivals,
    unused: free.filter((column) => column !== spareClue),
  };
}

function withClueColumn(roles: Roles, names: readonly string[], { column, clueColumn }: Choices): Roles {
  const clue = clueColumn === "none" ? undefined : (columnNamed(clueColumn, names) ?? roles.clue);
  // Asking for clues from the column of words swaps the two.
  const word = clue === roles.word && column === undefined ? (roles.clue ?? roles.word) : roles.word;
  return { ...roles, word, clue };
}

/** The index for a number, counted from 1, or for a name, whatever its case and accents. */
export function columnNamed(wanted: string | undefined, names: readonly string[]): number | undefined {
  if (wanted === undefined) return undefined;
  const keyOf = (name: string): string => withoutAccents(name.toLowerCase()).replace(/[^\p{L}\d]/gu, "");
  const index = /^\d+$/.test(wanted)
    ? Number(wanted) - 1
    : names.findIndex((name) => name && keyOf(name) === keyOf(wanted));
  return names[index] === undefined ? undefined : index;
}
