import { type Entry, isPicture, printable, type WordProblem } from "../core/word.js";
import { isTickBox, isUnticked } from "./cell.js";
import type { Choices } from "./choices.js";
import type { Doubt } from "./doubts.js";
import { firstFormOf, parseEntry } from "./entry.js";
import type { Grid } from "./grids.js";
import { groupPath, NO_GROUP } from "./groups.js";
import { isWrittenOnce } from "./layout/profile.js";
import type { Table } from "./layout/rows.js";
import { detailsOf } from "./our-csv.js";
import type { FileRow } from "./sheet.js";

export interface ListEntry extends Entry {
  /** Its place in the file that it came from, or its first spelling. It stays through corrections. */
  readonly id?: string;
  /** A week, a lesson or a tag. */
  readonly group?: string;
  /** Kept in the list but left out of the game. */
  readonly unticked?: boolean;
  /** Set, along with `unticked`, until the teacher keeps or drops the entry. */
  readonly doubt?: Doubt;
}

/** `empty`: the row has cells but no word. */
export type SkipReason =
  WordProblem | NonNullable<FileRow["aside"]> | "duplicate" | "empty" | "unticked" | "encoding" | "doubtful";

/** What became of a row. */
export interface RowReading<Outcome = ListEntry | SkipReason> {
  readonly row: FileRow;
  /** Its word, as the file wrote it. */
  readonly text: string;
  readonly clue: string;
  readonly group: string;
  readonly entry: Outcome;
  /** Someone ticked it in a column « À jouer », so it needs no check. */
  readonly isConfirmed?: boolean;
}

/** What a decoder leaves for bytes that mean nothing in its encoding. */
const UNDECODED = "\uFFFD";
/** It ends a line or a list that someone typed. « M. » keeps its own. */
const FULL_STOP = /^([^.]{1,200}[^.\s]{2})(?:\s?\.|\.{3}|…)$/;

/** Reads each row of a table, whose columns have these roles. `tab` is the group of them all. */
export function readRows(
  { rows, names = [], isStructured, isOurs }: Table,
  { roles, spareClue }: Pick<Grid, "roles" | "spareClue">,
  { language, firstForm }: Choices,
  tab = "",
): RowReading[] {
  const cellOf = (row: FileRow, column?: number): string =>
    column === undefined ? "" : (row.cells[column] ?? "");
  // A group written on the first row of its block holds for the whole block, but a tag belongs to one row.
  const fillsDown =
    roles.group !== undefined &&
    !/^(?:tags?|étiquettes?)$/i.test(names[roles.group] ?? "") &&
    !isStructured &&
    isWrittenOnce(rows.filter((row) => !row.rank).map((row) => cellOf(row, roles.group)));
  let own = "";

  return rows.map((row) => {
    if (roles.group !== undefined && row.aside !== "heading")
      own = printable(cellOf(row, roles.group)) || (fillsDown ? own : "");
    const group =
      tab || own || row.group ? groupPath([...new Set([tab, row.group, own === NO_GROUP ? "" : own])]) : "";
    const text = row.aside && row.aside !== "hidden" ? "" : cellOf(row, roles.word);
    const clue = text && (cellOf(row, roles.clue) || cellOf(row, spareClue));
    const isConfirmed = isTickBox(cellOf(row, roles.ticked));
    return { row, text, clue, group, isConfirmed, entry: row.aside ?? entryOf(row, text, clue, group) };
  });

  function entryOf(row: FileRow, text: string, clue: string, group: string): ListEntry | SkipReason {
    if (!text || text.includes(UNDECODED)) return text ? "encoding" : "empty";
    const word = isStructured ? text : text.replace(FULL_STOP, "$1");
    const parsed = parseEntry((firstForm && firstFormOf(word)) || word, clue, language);
    if (!parsed.ok) return parsed.problem;
    if (row.cells.length === 1 && !group) return parsed.value;
    const picture = cellOf(row, roles.picture);
    return {
      ...parsed.value,
      ...(isPicture(picture) && { picture }),
      ...(group && { group }),
      ...(isUnticked(cellOf(row, roles.ticked)) && { unticked: true }),
      ...(isOurs && detailsOf(row.cells, names)),
    };
  }
}
