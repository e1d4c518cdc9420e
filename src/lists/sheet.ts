export interface Row {
  /** From 1: the line of a text file, the row of a spreadsheet, or the paragraph of a document. */
  readonly line: number;
  /** Trimmed but not yet `printable`. A row may be shorter than its sheet is wide. */
  readonly cells: readonly string[];
  /** Set by a layout step that finds the row's group elsewhere than in its cells. */
  readonly group?: string;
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

export type Layout = (typeof LAYOUTS)[number];

/** What every format is read into, and what each layout step refines. */
export interface Table {
  /** The name of a workbook's tab. */
  readonly name?: string;
  readonly title?: string;
  readonly rows: readonly Row[];
  /** The names of the columns, `""` where there is none. A format that knows them needs no layout. */
  readonly columns?: readonly string[];
  /** The line where the names were found. */
  readonly headerLine?: number;
  /** Titles, headings and totals. They are reported, so that no word is lost unseen. */
  readonly headings?: readonly Row[];
  /** Lines that the workbook hides. They may still name a group. */
  readonly hiddenLines?: ReadonlySet<number>;
  /** What divides the cells of a text. */
  readonly separator?: string;
  /** The format puts the word first, as in « mot : indice ». This settles what the content leaves open. */
  readonly wordFirst?: boolean;
  /** Once it is chosen or recognised. */
  readonly layout?: Layout;
  /** A layout that is as plausible as `rows`: the user must be asked. */
  readonly doubt?: Layout;
}

/** A table once laid out: its rows are entries. Plain data, so that it can leave a Web Worker. */
export interface Sheet extends Table {
  /** Its length is the sheet's width. */
  readonly columns: readonly string[];
  readonly layout: Layout;
  /** The format named the columns, so that an empty cell means nothing more than that. */
  readonly isStructured?: boolean;
  /** A last column, added to hold the groups that headings or the layout gave. */
  readonly sectionColumn?: number;
}
