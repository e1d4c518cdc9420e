import { toLabel } from "../cell.js";
import { MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, refuseIf } from "../limits.js";
import type { Block, FileRow } from "../sheet.js";
import { withoutMarkup } from "./html.js";

type Extras = Pick<FileRow, "group" | "aside">;

/** Gathers a file's rows and refuses it as soon as they pass a limit, however few bytes described them. */
export class RowCollector {
  /** Set for a file that says its cells are plain text, whatever they look like. */
  keepsMarkup = false;
  #rows: FileRow[] = [];
  #columns = new Map<string, number>();
  #merges = new Map<number, { text: string; lastLine: number }>();
  #rowCount = 0;
  #cellCount = 0;
  #characterCount = 0;

  /** Trims the cells, and ignores a row that has nothing in it. */
  add(line: number, texts: readonly (string | undefined)[], extras?: Extras): void {
    let width = texts.length;
    while (width > 0 && !texts[width - 1]?.trim()) width--;
    this.#cellCount += texts.length;
    refuseIf(width > MAX_COLUMNS, "too-many-columns");
    refuseIf(this.#cellCount > MAX_CELLS, "too-many-cells");
    // Made at its final length, an array holds no spare room.
    const cells = new Array<string>(width);
    for (let column = 0; column < width; column++) {
      const text = texts[column] ?? "";
      cells[column] = (this.keepsMarkup ? text : withoutMarkup(text)).trim();
      this.#characterCount += text.length;
    }
    refuseIf(this.#characterCount > MAX_FILE_BYTES, "too-much-text");
    if (!cells.some(Boolean)) return;
    refuseIf(++this.#rowCount > MAX_ROWS, "too-many-entries");
    this.#rows.push(extras ? { line, cells, ...extras } : { line, cells });
  }

  /** A week written once in a merged cell belongs to every row beside it. */
  merge(column: number, text: string, lastLine: number): void {
    if (text) this.#merges.set(column, { text, lastLine });
  }

  /** Adds a row of a workbook, with the merged cells that reach it. */
  addMerged(line: number, cells: string[], isHidden: boolean): void {
    if (cells.length === 0) return;
    const filled = [...cells];
    for (const [column, { text, lastLine }] of this.#merges)
      if (line <= lastLine) filled[column] = text;
      else this.#merges.delete(column);
    this.add(line, filled, isHidden ? { aside: "hidden" } : undefined);
  }

  /** Adds a row whose cells are known by name. Each new name is a new column. */
  addRecord(line: number, fields: Iterable<readonly [name: string, text: string]>, extras?: Extras): void {
    const cells: string[] = [];
    for (const [name, text] of fields) {
      if (!this.#columns.has(name)) this.#columns.set(name, this.#columns.size);
      cells[this.#columns.get(name) ?? 0] = text;
    }
    this.add(line, cells, extras);
  }

  /** The rows added since the last call. The limits keep counting, since they are for the whole file. */
  take(): Block {
    const rows = this.#rows;
    this.#rows = [];
    this.#merges.clear();
    return this.#columns.size > 0 ? { rows, names: [...this.#columns.keys()].map(toLabel) } : { rows };
  }
}
