import { WORD_LANGUAGES, type WordLanguage } from "../core/language.js";
import { printable } from "../core/word.js";
import { type Extraction, extractEntries, type ListEntry, type Skipped } from "./entries.js";
import { type Columns, findColumns } from "./layout/columns.js";
import { parseColumnName } from "./layout/names.js";
import { labelOf } from "./layout/rows.js";
import { isNote } from "./layout/tabs.js";
import type { ReadOptions } from "./read.js";
import type { Layout, Sheet } from "./sheet.js";

export const ROLES = ["word", "clue", "group", "picture", "ticked"] as const;

export type ColumnRole = (typeof ROLES)[number];

export type Roles = Omit<Columns, "ambiguous">;

/** What the teacher has settled on the page. The rest is found from the file. */
export interface Choices extends Omit<ReadOptions, "keepsColumns"> {
  /** The language that the words are looked for in. */
  readonly language: WordLanguage;
  /** The only tab to take. Without it, every tab is a group. */
  readonly tab?: number;
  /** By the `shape` of the grid that they are for. */
  readonly roles?: Readonly<Record<string, Roles>>;
  readonly firstForm?: boolean;
}

/** The first rows of a sheet. Tabs that have the same columns share one grid, and its roles. */
export interface Grid {
  readonly shape: string;
  readonly tabs: string[];
  readonly names: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly roles: Roles;
  /** The teacher must say which column holds the words. */
  readonly isAmbiguous: boolean;
}

/** What was understood of a file, to be shown and put right. */
export interface Reading {
  readonly title?: string;
  /** Where the header names it. */
  readonly language?: WordLanguage;
  readonly tabs: readonly string[];
  readonly grids: readonly Grid[];
  readonly separator?: string;
  readonly headerLine?: number;
  /** Absent for a format that leaves no choice of layout or header. */
  readonly layout?: Layout;
  readonly doubt?: Layout;
  readonly skipped: readonly (Skipped & { readonly tab?: string })[];
  readonly severalForms: number;
}

const GRID_ROWS = 5;
const GRID_COLUMNS = 30;
const GRID_CELL_LENGTH = 80;
const DEFAULT_TAB_NAME = /^(?:feuil(?:le)?|sheet|hoja|tabelle|foglio) ?\d+$/i;

/** One list from all the sheets of a file. */
export function understand(
  sheets: readonly Sheet[],
  choices: Choices,
): { reading: Reading; entries: ListEntry[] } {
  const taken = takenSheets(sheets, choices.tab);
  const grids = new Map<string, Grid>();
  const parts = taken.map((sheet) => {
    const shape = JSON.stringify(sheet.columns.slice(0, GRID_COLUMNS));
    const grid = grids.get(shape) ?? gridOf(sheet, shape, choices);
    grids.set(shape, grid);
    grid.tabs.push(sheet.name ?? "");
    const language = namedLanguage(sheet.columns[grid.roles.word]);
    const options = { language: language ?? choices.language, firstForm: choices.firstForm };
    const part = extractEntries(sheet, grid.roles, { ...options, perGroup: true, keepsUnticked: true });
    return { ...(taken.length > 1 ? asGroup(sheet, part) : part), language };
  });
  const notes = choices.tab === undefined ? sheets.filter((sheet) => !taken.includes(sheet)) : [];
  const [first] = taken;
  return {
    entries: parts.flatMap(({ entries }) => entries),
    reading: {
      // The title of week 1 is not that of the year.
      title: taken.length === 1 ? first?.title : undefined,
      language: parts[0]?.language,
      tabs: sheets.map(({ name = "" }) => name),
      grids: [...grids.values()],
      separator: first?.separator,
      headerLine: first?.headerLine,
      layout: first?.isStructured ? undefined : first?.layout,
      doubt: taken.find(({ doubt }) => doubt)?.doubt,
      skipped: [...parts.flatMap(({ skipped }) => skipped), ...notes.flatMap(reportNote)],
      severalForms: parts.reduce((sum, { severalForms }) => sum + severalForms, 0),
    },
  };
}

/** Gives a column a role. The column that had the role takes this one's, so that no choice loses the words. */
export function withRole(roles: Roles, column: number, role: ColumnRole | undefined): Roles {
  const before = ROLES.find((one) => roles[one] === column);
  const next = {
    ...roles,
    ...(before && { [before]: role && roles[role] }),
    ...(role && { [role]: column }),
  };
  return next.word === undefined ? roles : next;
}

function takenSheets(sheets: readonly Sheet[], tab: number | undefined): readonly Sheet[] {
  const chosen = tab === undefined ? undefined : sheets[tab];
  if (chosen) return [chosen];
  const lists = sheets.filter((sheet) => sheet.headerLine !== undefined || !isNote(sheet));
  return lists.length > 0 ? lists : sheets;
}

/** A tab of expressions looks like a page of instructions, so it must not vanish unseen. */
function reportNote({ name, rows }: Sheet): Reading["skipped"] {
  return rows.map((row) => ({ tab: name, line: row.line, text: labelOf(row), reason: "heading" }));
}

function gridOf(sheet: Sheet, shape: string, { language, roles }: Choices): Grid {
  const chosen = roles?.[shape];
  const { ambiguous, ...found } = findColumns(sheet, language, { word: chosen?.word });
  const names = sheet.columns.slice(0, Math.max(GRID_COLUMNS, found.word + 1));
  const rows = sheet.rows
    .slice(0, GRID_ROWS)
    .map(({ cells }) => names.map((_, column) => printable(cells[column]?.slice(0, GRID_CELL_LENGTH) ?? "")));
  const isAmbiguous = ambiguous || (!chosen && isGlossary(sheet, found));
  return { shape, tabs: [], names, rows, roles: chosen ?? found, isAmbiguous };
}

/** Under « Español » then « Français », the order points at one column and the game's language at the other. */
function isGlossary({ columns, wordFirst }: Sheet, { word, clue }: Roles): boolean {
  const namesOnlyALanguage = (header = ""): boolean =>
    namedLanguage(header) !== undefined && parseColumnName(header)?.role === undefined;
  return (
    !wordFirst &&
    clue !== undefined &&
    clue < word &&
    [word, clue].every((column) => namesOnlyALanguage(columns[column]))
  );
}

function namedLanguage(header = ""): WordLanguage | undefined {
  return WORD_LANGUAGES.find((language) => language === parseColumnName(header)?.language);
}

function asGroup({ name = "", title }: Sheet, part: Extraction): Extraction {
  const label = (DEFAULT_TAB_NAME.test(name) && title) || name;
  const groupOf = ({ group = label }: ListEntry): string => (group === label ? label : `${label} · ${group}`);
  return {
    ...part,
    entries: part.entries.map((entry) => ({ ...entry, group: groupOf(entry) })),
    skipped: part.skipped.map((row) => ({ ...row, tab: name })),
  };
}
