import type { WordLanguage } from "../core/language.js";

export interface FileRow {
  /** From 1: the line of a text file, the row of a spreadsheet, or the paragraph of a document. */
  readonly line: number;
  /** Trimmed but not yet `printable`. A row may be shorter than its block is wide. */
  readonly cells: readonly string[];
  /** A group that is written elsewhere than in the row's cells. */
  readonly group?: string;
  /** It had a bullet or a number, so its look does not make it a heading. */
  readonly isItem?: boolean;
  /** The line that the row is a piece of, if it was taken for a run of words. */
  readonly run?: string;
  /** Why the row holds no entry. `margin` is a footer, a link or a setting. It is still reported. */
  readonly aside?: "hidden" | "margin" | "heading";
  /** Set on a heading that names the rows below it. Headings of one rank replace one another. */
  readonly rank?: string;
}

/** A table, or the lines between two tables, each line in one cell. */
export interface Block {
  readonly rows: readonly FileRow[];
  /** The names of the columns. A format that knows them leaves no layout to find. */
  readonly names?: readonly string[];
  /** The form puts the word first, as in « mot : indice ». */
  readonly wordFirst?: boolean;
  /** A CSV that the page exported. */
  readonly isOurs?: boolean;
}

/** What every format is read into: a workbook has one for each tab, and any other file has one. */
export interface Sheet {
  readonly name?: string;
  readonly title?: string;
  /** Only our own CSV states it. */
  readonly language?: WordLanguage;
  /** What divides the cells of a text. */
  readonly separator?: string;
  readonly blocks: readonly Block[];
}

/**
 * The ways in which words are arranged:
 * - `rows`: one word a row, perhaps with its clue;
 * - `columns`: a group in each column, or in each block of columns;
 * - `groups`: each row opens with a group, and goes on with its words;
 * - `words`: nothing but words, several to a row;
 * - `pairs`: a word on one line and its clue on the next;
 * - `cards`: a word and its clue, which may go on over the next lines.
 */
export const LAYOUTS = ["rows", "columns", "groups", "words", "pairs", "cards"] as const;

export type ListLayout = (typeof LAYOUTS)[number];
