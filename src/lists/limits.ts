/** Applies to a file, again to what it holds once unzipped, and again to the text of its cells. */
export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_ENTRIES = 1_000_000;
export const MAX_CELLS = 10_000_000;
/** As in Excel. */
export const MAX_COLUMNS = 16_384;
/** Of XML elements or JSON values inside one another. Real documents stay under 30. */
export const MAX_DEPTH = 100;
export const MAX_ZIPPED_FILES = 10_000;
export const MAX_ROWS_ABOVE_HEADER = 10;
/** Titles and headers are rows but not entries. */
export const MAX_ROWS = MAX_ENTRIES + 1000;

export type FileProblem =
  | "empty"
  | "too-large"
  | "too-large-unzipped"
  | "too-much-text"
  | "too-many-entries"
  | "too-many-cells"
  | "too-many-columns"
  | "too-many-files"
  | "too-deep"
  | "pdf"
  | "word-document"
  | "old-excel"
  | "anki-package"
  | "image"
  | "binary"
  | "damaged"
  | "damaged-json"
  | "source-code"
  | "unknown-xml"
  | "unknown-encoding";

/** Stops a reader from deep inside a parser's callback. `readList` turns it into a result. */
export class UnreadableFile extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem);
    this.problem = problem;
  }
}

export function refuseIf(isBad: boolean, problem: FileProblem): void {
  if (isBad) throw new UnreadableFile(problem);
}

/** Names the problem of a file that makes a library throw. */
export function orRefuse<Value>(problem: FileProblem, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile(problem);
  }
}
