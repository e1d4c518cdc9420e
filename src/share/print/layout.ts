import { capitals, cellsOf } from "../../core/letters.js";

/** Where things go on the printed sheet. Every length is in millimetres. */

const MAX_ROWS = 12;
/** What a page has left between its header and its footer. */
const ROWS_HEIGHT = 210;
const MIN_ROW_HEIGHT = 17.5;
const MAX_ROW_HEIGHT = 32;
/** A row's height that is not for boxes: the ruled line, and the space around it. */
const ROW_FRAME = 8.7;

const MAX_BOX = 11;
const MIN_BOX = 4.4;
const BOX_STEP = 0.2;

/** A clue in its smallest type, and the characters that a line of its column then surely holds. */
const CLUE_LINE_HEIGHT = 3.1;
const CLUE_LINE_LENGTH = 24;

/** What decides the size of a row. */
export interface Contents {
  readonly word: string;
  readonly article?: string;
  readonly clue?: string;
}

export interface Placed<Row> {
  readonly row: Row;
  readonly height: number;
  /** The side of a box. */
  readonly box: number;
  /** The cells of the word, in capitals, line by line. */
  readonly lines: readonly (readonly string[])[];
}

/** An article is printed before the boxes, in about half a box for each character. */
export function articleBoxes(article: string = ""): number {
  return article ? article.length / 2 + 0.5 : 0;
}

/** Breaks after a space or a hyphen, and inside a word only if that is longer than a line. */
function wrap({ word, article }: Contents, boxesPerLine: number): string[][] {
  const room = Math.max(1, Math.floor(boxesPerLine - articleBoxes(article)));
  const lines: string[][] = [];
  for (const part of capitals(word).match(/[^ -]*[ -]?/g) ?? []) {
    const cells = cellsOf(part);
    const length = cellsOf(part.trimEnd()).length;
    const last = lines.at(-1);
    if (last && (length === 0 || last.length + length <= room)) last.push(...cells);
    else {
      const size = length <= room ? cells.length : Math.ceil(cells.length / Math.ceil(cells.length / room));
      for (let at = 0; at < cells.length; at += size) lines.push(cells.slice(at, at + size));
    }
  }
  return lines;
}

function leastHeight(row: Contents, width: number): number {
  const boxes = ROW_FRAME + wrap(row, width / MIN_BOX).length * MIN_BOX;
  const clue = Math.ceil((row.clue?.length ?? 0) / CLUE_LINE_LENGTH) * CLUE_LINE_HEIGHT;
  return Math.min(ROWS_HEIGHT, Math.max(MIN_ROW_HEIGHT, boxes, clue));
}

/** The largest boxes that fit, without cutting a word in two if smaller ones can avoid it. */
function place<Row extends Contents>(row: Row, width: number, height: number, largest: number): Placed<Row> {
  const sizes = Array.from(
    { length: Math.floor((largest - MIN_BOX) / BOX_STEP) },
    (_, step) => largest - step * BOX_STEP,
  );
  const fitting = [...sizes, MIN_BOX]
    .map((box) => ({ row, height, box, lines: wrap(row, width / box) }))
    .filter(({ box, lines }) => box === MIN_BOX || lines.length * box <= height - ROW_FRAME);
  const isWhole = ({ lines }: Placed<Row>): boolean =>
    lines.slice(0, -1).every((line) => /[ -]$/.test(line.join("")));
  return fitting.find(isWhole) ?? (fitting[0] as Placed<Row>);
}

/** Pages of about as many rows each: 13 words make 7 and 6, not 12 and 1. */
function paginate<Row>(rows: readonly Row[], heightOf: (row: Row) => number): Row[][] {
  const perPage = Math.ceil(rows.length / Math.ceil(rows.length / MAX_ROWS));
  const pages: Row[][] = [];
  let used = 0;
  for (const row of rows) {
    const page = pages.at(-1);
    used += heightOf(row);
    if (page && page.length < perPage && used <= ROWS_HEIGHT) page.push(row);
    else {
      pages.push([row]);
      used = heightOf(row);
    }
  }
  return pages;
}

/** Shares out the pages, given the width that the boxes have. The rows of a page share its spare height. */
export function layOutPages<Row extends Contents>(rows: readonly Row[], width: number): Placed<Row>[][] {
  const heightOf = (row: Row): number => leastHeight(row, width);
  const pages = paginate(rows, heightOf);
  const spareOf = (page: readonly Row[]): number =>
    (ROWS_HEIGHT - page.reduce((sum, row) => sum + heightOf(row), 0)) / page.length;
  return pages.map((page) => {
    const spare = Math.min(spareOf(page), MAX_ROW_HEIGHT - MIN_ROW_HEIGHT);
    // Short words all have the same boxes, and leave a little air above their line.
    const largest = Math.min(MAX_BOX, 7.6 + spare / 2);
    return page.map((row) => place(row, width, heightOf(row) + spare, largest));
  });
}
