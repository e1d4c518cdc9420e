import type { Row } from "./sheet.js";

/** Applies to a file, again to what it holds once unzipped, and again to the text of its cells. */
export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_ENTRIES = 1_000_000;
export const MAX_CELLS = 10_000_000;
/** As in Excel. */
export const MAX_COLUMNS = 16_384;
/** Of XML elements or JSON values inside one another. Real documents stay under 30. */
export const MAX_DEPTH = 100;
export const MAX_ZIPPED_FILES = 10_000;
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
  | "image"
  | "binary"
  | "damaged"
  | "damaged-json"
  | "unknown-xml"
  | "unknown-encoding";

/** Stops a reader from deep inside a parser's callback. `readSheets` turns it into a result. */
export class Refusal extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem);
    this.problem = problem;
  }
}

/** Gathers a file's rows and refuses it as soon as they pass a limit, however few bytes described them. */
export class RowCollector {
  #rows: Row[] = [];
  #rowCount = 0;
  #cellCount = 0;
  #characterCount = 0;

  /** Trims the cells, and ignores a row that has nothing in it. */
  add(line: number, texts: readonly (string | undefined)[], group?: string): void {
    let width = texts.length;
    while (width > 0 && !texts[width - 1]?.trim()) width--;
    // Made at its final length, an array holds no spare room.
    const cells = new Array<string>(width);
    for (let column = 0; column < width; column++) {
      const cell = texts[column]?.trim() ?? "";
      cells[column] = cell;
      this.#characterCount += cell.length;
    }
    this.#cellCount += texts.length;
    if (cells.length > MAX_COLUMNS) throw new Refusal("too-many-columns");
    if (this.#cellCount > MAX_CELLS) throw new Refusal("too-many-cells");
    if (this.#characterCount > MAX_FILE_BYTES) throw new Refusal("too-much-text");
    if (cells.length === 0) return;
    if (++this.#rowCount > MAX_ROWS) throw new Refusal("too-many-entries");
    this.#rows.push(group ? { line, cells, group } : { line, cells });
  }

  /** The rows added since the last call. The limits keep counting, since they are for the whole file. */
  take(): Row[] {
    const rows = this.#rows;
    this.#rows = [];
    return rows;
  }
}
