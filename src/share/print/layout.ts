import { capitals, cellsOf } from "../../core/letters.js";

/** Where things go on the printed sheet. Every length is in millimetres. */

const MAX_ROWS = 12;
/** What a page has left between its header and its footer. */
const ROWS_HEIGHT = 210;
const MIN_ROW_HEIGHT = 16.3;
const MAX_ROW_HEIGHT = 32;
/** A row's height that is not for boxes: the ruled line, and the space around it. */
const ROW_FRAME = 8.7;

/** What a row's picture or clue shares with its boxes. */
const ROW_WIDTH = 133;
const CLUE_WIDTH = 54;
const PICTURE_WIDTH = 22;

const COMFORTABLE_BOX = 6.5;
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
  readonly picture?: string;
  readonly clue?: string;
}

export interface Placed<Item> {
  readonly row: Item;
  readonly height: number;
  /** The width left for its picture or clue. */
  readonly aid: number;
  /** The side of a box. */
  readonly box: number;
  /** The cells of the word, in capitals, line by line. */
  readonly lines: readonly (readonly string[])[];
}

/** An article is printed before the boxes, in less than half a box for each character. */
export function articleBoxes(article: string = ""): number {
  return article ? article.length * 0.42 + 0.3 : 0;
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

function aidWidth({ clue, picture }: Contents): number {
  if (clue) return CLUE_WIDTH;
  return picture ? PICTURE_WIDTH : 0;
}

/** A row at its smallest. Its boxes line up with the other rows', unless it needs the room that it leaves empty. */
function squeeze<Item extends Contents>(row: Item, usualAid: number): Placed<Item> {
  const fits = wrap(row, (ROW_WIDTH - usualAid) / COMFORTABLE_BOX).length === 1;
  const aid = fits ? usualAid : aidWidth(row);
  const lines = wrap(row, (ROW_WIDTH - aid) / MIN_BOX);
  const clue = Math.ceil((row.clue?.length ?? 0) / CLUE_LINE_LENGTH) * CLUE_LINE_HEIGHT;
  const height = Math.max(MIN_ROW_HEIGHT, ROW_FRAME + lines.length * MIN_BOX, clue);
  return { row, aid, lines, box: MIN_BOX, height: Math.min(height, ROWS_HEIGHT) };
}

/** The largest boxes that fit a taller row, without cutting a word in two if smaller ones can avoid it. */
function stretch<Item extends Contents>(smallest: Placed<Item>, spare: number): Placed<Item> {
  const height = smallest.height + spare;
  // Short words all have the same boxes, and leave a little air above their line.
  const largest = Math.min(MAX_BOX, MIN_ROW_HEIGHT - ROW_FRAME + spare / 2);
  const fitting = Array.from(
    { length: Math.floor((largest - MIN_BOX) / BOX_STEP) },
    (_, step) => largest - step * BOX_STEP,
  )
    .map(
      (box): Placed<Item> => ({
        ...smallest,
        height,
        box,
        lines: wrap(smallest.row, (ROW_WIDTH - smallest.aid) / box),
      }),
    )
    .filter(({ box, lines }) => lines.length * box <= height - ROW_FRAME)
    .concat({ ...smallest, height });
  const isWhole = ({ lines }: Placed<Item>): boolean =>
    lines.slice(0, -1).every((line) => /[ -]$/.test(line.join("")));
  return fitting.find(isWhole) ?? (fitting[0] as Placed<Item>);
}

const heightOf = (rows: readonly Placed<unknown>[]): number =>
  rows.reduce((sum, { height }) => sum + height, 0);

/** Pages of about as many rows each: 13 words make 7 and 6, not 12 and 1. */
function paginate<Item>(rows: readonly Placed<Item>[]): Placed<Item>[][] {
  const pageCount = Math.ceil(Math.max(rows.length / MAX_ROWS, heightOf(rows) / ROWS_HEIGHT));
  const pages: Placed<Item>[][] = [];
  for (const row of rows) {
    const page = pages.at(-1);
    if (page && page.length < rows.length / pageCount && heightOf([...page, row]) <= ROWS_HEIGHT)
      page.push(row);
    else pages.push([row]);
  }
  return pages;
}

/** Shares the rows among pages, and each page's spare height among its rows. */
export function layOutPages<Item extends Contents>(rows: readonly Item[]): Placed<Item>[][] {
  const usualAid = rows.reduce((widest, row) => Math.max(widest, aidWidth(row)), 0);
  return paginate(rows.map((row) => squeeze(row, usualAid))).map((page) => {
    const spare = Math.min((ROWS_HEIGHT - heightOf(page)) / page.length, MAX_ROW_HEIGHT - MIN_ROW_HEIGHT);
    return page.map((row) => stretch(row, spare));
  });
}
