/** Applies to a file, and again to what a workbook holds once unzipped. */
export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_ENTRIES = 1_000_000;

export type FileProblem =
  | "empty"
  | "too-large"
  | "too-many-entries"
  | "pdf"
  | "word-document"
  | "old-excel"
  | "image"
  | "binary"
  | "damaged"
  | "unknown-xml";

export interface Row {
  /** From 1: the line of a text file, or the row of a spreadsheet. */
  readonly line: number;
  /** Trimmed but not yet `printable`. A row may be shorter than its sheet is wide. */
  readonly cells: readonly string[];
}

/** What every format is read into. Plain data, so that it can leave a Web Worker. */
export interface Sheet {
  /** The name of a workbook's tab. */
  readonly name?: string;
  readonly title?: string;
  /** The header's names, `""` where there is none. Its length is the sheet's width. */
  readonly columns: readonly string[];
  /** Neither the title, nor the header, nor empty rows. */
  readonly rows: readonly Row[];
  /** Lines set aside as headings that might have been words. They are reported, so that none is lost unseen. */
  readonly headings?: readonly Row[];
  /** The format puts the word first, as in « mot : indice ». This settles what the content leaves open. */
  readonly wordFirst?: boolean;
  /** A column that the reader added, which holds the heading above each row: « Semaine 2 ». */
  readonly sectionColumn?: number;
}
