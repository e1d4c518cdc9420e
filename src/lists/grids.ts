import { printable } from "../core/word.js";
import type { Choices } from "./choices.js";
import { findColumns, type Roles } from "./layout/columns.js";
import type { Table } from "./layout/rows.js";
import { withoutAccents } from "./mask.js";
import { languageUnder, parseColumnName } from "./names.js";
import { columnOf } from "./our-csv.js";
import type { FileRow } from "./sheet.js";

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
  /** Under « Español » then « Français », the order points at one column and the game's language at the other. */
  readonly isGlossary: boolean;
  /** The columns that hold something and have no role. */
  readonly unused: readonly number[];
}

const SHOWN_ROWS = 5;
const SHOWN_LENGTH = 80;

/** The grid of each table. */
export function gridsOf(tables: readonly Table[], choices: Choices, isOurs: boolean): Map<Table, Grid> {
  const alike = new Map<string, Table[]>();
  for (const table of tables.filter(({ rows }) => rows.some((row) => !row.aside))) {
    const key = JSON.stringify([table.names?.join("\n").toLowerCase().trimEnd(), table.wordFirst]);
    alike.set(key, alike.get(key) ?? []);
    alike.get(key)?.push(table);
  }
  const grids = [...alike.values()].map((same) => [same, gridOf(same, choices, isOurs)] as const);
  return new Map(grids.flatMap(([same, grid]) => same.map((table) => [table, grid])));
}

function gridOf(tables: readonly Table[], choices: Choices, isOurs: boolean): Grid {
  const { names: known = [], wordFirst } = tables[0] as Table;
  const rows = tables.flatMap((table) => table.rows).filter(({ aside }) => !aside || aside === "hidden");
  const isFilled: boolean[] = [];
  for (const { cells } of rows)
    for (let column = 0; column < cells.length; column++) isFilled[column] ||= cells[column] !== "";
  const names = Array.from(
    { length: Math.max(known.length, isFilled.length) },
    (_, column) => known[column] ?? "",
  );
  const shape = JSON.stringify(names) + (wordFirst ? ":" : "");
  const chosen = choices.roles?.[shape];
  const found = findColumns(
    { rows, names, wordFirst },
    choices.language,
    chosen?.word ?? columnNamed(choices.column, names),
  );
  const ours = { word: columnOf("word", names) ?? 0, clue: columnOf("clue", names) };
  const roles =
    chosen ?? withClueColumn({ ...found.roles, ...(isOurs && !choices.column && ours) }, names, choices);
  const used = Object.values(roles);
  const free = [...names.keys()].filter((column) => isFilled[column] && !used.includes(column));
  const spareClue = free.find((column) => fillsGaps(rows, names, column, roles.clue));
  const namesOnlyALanguage = (column: number): boolean =>
    languageUnder(names[column]) !== undefined && !parseColumnName(names[column] ?? "")?.role;
  return {
    shape,
    names,
    rows: rows
      .slice(0, SHOWN_ROWS)
      .map(({ cells }) => cells.map((cell) => printable(cell.slice(0, SHOWN_LENGTH)))),
    roles,
    spareClue,
    rivals: roles.word === found.roles.word ? found.rivals : [],
    isGlossary:
      !chosen &&
      !wordFirst &&
      roles.clue !== undefined &&
      roles.clue < roles.word &&
      [roles.word, roles.clue].every(namesOnlyALanguage),
    unused: isOurs ? [] : free.filter((column) => column !== spareClue),
  };
}

/** Whether a column is named like a clue, and is filled only where the clue is not. */
function fillsGaps(rows: readonly FileRow[], names: readonly string[], column: number, clue = -1): boolean {
  const isNamedSo = (names[column] ?? "").split(/[ _]/).some((part) => {
    const name = parseColumnName(part);
    return name?.role === "clue" || name?.language !== undefined;
  });
  return clue >= 0 && isNamedSo && rows.every(({ cells }) => !cells[column] || !cells[clue]);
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
