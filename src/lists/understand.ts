import type { WordLanguage } from "../core/language.js";
import { printable, spellingKey } from "../core/word.js";
import { countBareWords, isCapitalised, mayNameGroup } from "./cell.js";
import type { Choices } from "./choices.js";
import { type ListEntry, type RowReading, readRows } from "./entries.js";
import { columnNamed, type Grid, gridsOf } from "./grids.js";
import { groupNames } from "./groups.js";
import { layOut } from "./layout/lay-out.js";
import { firstCell, isLone, sampleOf } from "./layout/rows.js";
import { languageUnder } from "./names.js";
import { asOurs } from "./our-csv.js";
import { shareOf } from "./sample.js";
import type { ListLayout, Sheet } from "./sheet.js";
import { type Leftovers, sortOut } from "./sort-out.js";

/** What was understood of a file, to be shown and put right. */
export interface Reading extends Leftovers {
  readonly title?: string;
  /** The file's own, or else the one that was looked for. */
  readonly language: WordLanguage;
  readonly tabs: readonly string[];
  /** The tab that was taken, if it was one. */
  readonly tab?: number;
  readonly grids: readonly Grid[];
  readonly separator?: string;
  readonly headerLine?: number;
  /** False for a format that leaves no choice of layout or header. */
  readonly hasLayout: boolean;
  /** A layout that is as plausible as `rows`. */
  readonly rival?: ListLayout;
}

const DEFAULT_TAB_NAME = /^(?:feuil(?:le)?|sheet|hoja|tabelle|foglio) ?\d+$/i;

/** One list from the sheets of a file. Every row ends as an entry or in `skipped`, unless `where` leaves it out. */
export function understand(
  sheets: readonly Sheet[],
  choices: Choices,
): { reading: Reading; entries: ListEntry[] } {
  const { toPlay } = choices;
  const names = sheets.map(({ name = "" }) => name);
  const firstList = (): number =>
    Math.max(
      0,
      sheets.findIndex((sheet) => !isNote(sheet)),
    );
  const tab = choices.tab ?? columnNamed(toPlay?.sheet, names) ?? (toPlay && firstList());
  const tabs = sheets
    .map(asOurs)
    .flatMap((sheet, index) => ((tab ?? index) === index ? { sheet, index, ...layOut(sheet, choices) } : []));
  const tables = tabs.flatMap((one) => one.tables);
  const gridOf = gridsOf(tables, choices);
  const grids = [...new Set(gridOf.values())];
  const own =
    tabs[0]?.sheet.language ??
    grids.map(({ names, roles }) => languageUnder(names[roles.word])).find(Boolean);
  const language = (!toPlay?.isLanguageSure && own) || choices.language;
  const lists = tabs.filter(({ sheet }) => tabs.length === 1 || !isNote(sheet));

  const parts = tabs.map(({ sheet: { name = "" }, index, title, tables }) => {
    const label = lists.length > 1 ? (DEFAULT_TAB_NAME.test(name) && title) || name : undefined;
    const rows = tables.flatMap((table) => {
      const grid = gridOf.get(table);
      const all = readRows(table, grid ?? { roles: { word: 0 } }, { ...choices, language }, label);
      return toPlay?.where ? all.filter(rowFilter(toPlay.where, grid)) : all;
    });
    return { name, index, rows };
  });
  const { entries, ...reports } = sortOut(parts, language, toPlay);
  return {
    entries,
    reading: {
      // The title of week 1 is not that of the year.
      title: lists.length === 1 ? lists[0]?.title : undefined,
      language,
      tabs: names,
      tab,
      grids,
      separator: sheets[0]?.separator,
      headerLine: tables.find(({ headerLine }) => headerLine)?.headerLine,
      hasLayout: tables.some(({ isStructured }) => !isStructured),
      rival: tables.find(({ rival }) => rival)?.rival,
      ...reports,
    },
  };
}

/** A cover or a page of instructions. It is still read: the last check holds its sentences back. */
function isNote({ name = "", blocks }: Sheet): boolean {
  const rows = sampleOf(blocks[0]?.rows ?? []);
  if (!rows.every(isLone) || mayNameGroup(name)) return false;
  const isSentence = (text: string): boolean => isCapitalised(text) && countBareWords(text) > 2;
  return rows.length < 2 || shareOf(rows.map(firstCell), isSentence) >= 0.5;
}

/** `group` stands for the groups, wherever they came from. A week is taken with its sub-headings. */
function rowFilter(
  { column, value }: { column: string; value: string },
  grid: Grid | undefined,
): (row: RowReading) => boolean {
  const index = columnNamed(column, grid?.names ?? []);
  const meansGroup = /^groupe?$/i.test(column) || (index !== undefined && index === grid?.roles.group);
  const isWanted = (text = ""): boolean => spellingKey(printable(text)) === spellingKey(printable(value));
  return ({ row, group }) =>
    row.aside !== "heading" &&
    (meansGroup ? [group, ...groupNames(group)].some(isWanted) : isWanted(row.cells[index ?? -1]));
}
