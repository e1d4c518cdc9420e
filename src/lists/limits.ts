import { type FileProblem, MAX_ENTRIES, MAX_FILE_BYTES, type Row } from "./sheet.js";

export const MAX_CELLS = 10_000_000;
/** As in Excel. */
export const MAX_COLUMNS = 16_384;
/** Titles and headers are rows but not entries. */
const MAX_ROWS = MAX_ENTRIES + 1000;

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
  add(line: number, texts: readonly (string | undefined)[]): void {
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
    if (cells.length > MAX_COLUMNS || this.#cellCount > MAX_CELLS || this.#characterCount > MAX_FILE_BYTES) {
      throw new Refusal("too-large");
    }
    if (cells.length === 0) return;
    if (++this.#rowCount > MAX_ROWS) throw new Refusal("too-many-entries");
    this.#rows.push({ line, cells });
  }

  /** The rows added since the last call. The limits keep counting, since they are for the whole file. */
  take(): Row[] {
    const rows = this.#rows;
    this.#rows = [];
    return rows;
  }
}
