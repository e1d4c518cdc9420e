import { isPicture } from "../../core/word.js";
import {
  bareWord,
  countWords,
  isCode,
  isDate,
  isPartOfSpeech,
  isTickBox,
  startsLikeHeading,
} from "../cell.js";
import { shareOf, spread } from "../sample.js";
import type { Sheet } from "../sheet.js";
import { isWrittenOnce } from "./fill-down.js";
import { parseColumnName, type Role } from "./names.js";
import { guessSpelling } from "./spelling.js";

/** What a column's header and a sample of its cells say about it. */
export interface Profile {
  readonly index: number;
  readonly role: Role | undefined;
  /** Among columns of one role, the lowest is the best. */
  readonly rank: number;
  readonly namedLanguage: string | undefined;
  /** The named language, or else the one that the spelling shows. */
  readonly language: string | undefined;
  /** Greek, Japanese…: seldom what the game is played in, when there is a choice. */
  readonly isOtherScript: boolean;
  /** The part of the rows that have this cell, from 0 to 1. */
  readonly filled: number;
  /** False for numbers, ids, tick boxes and parts of speech. */
  readonly isText: boolean;
  /** Whether it holds a few values, each many times. */
  readonly repeats: boolean;
  /** In the average cell, without its article. */
  readonly wordCount: number;
}

const SAMPLE_CELLS = 20_000;
const SAMPLE_ROWS = 300;
const VERB_MARK = /^(?:to|se|sich) /i;

/** The profiles of the columns that are not empty, from left to right. */
export function profileColumns(sheet: Sheet): Profile[] {
  const { columns, rows, sectionColumn } = sheet;
  const sample = spread(rows, Math.min(SAMPLE_ROWS, Math.ceil(SAMPLE_CELLS / columns.length)));
  // A column with a single value must not be missed, so this looks at every row.
  const anyCell: string[] = [];
  for (const { cells } of rows) {
    for (let index = 0; index < cells.length; index++) anyCell[index] ||= cells[index] ?? "";
  }

  return columns.flatMap((header, index) => {
    const fallback = anyCell[index];
    if (!fallback) return [];
    const sampled = sample.map((row) => row.cells[index] ?? "").filter(Boolean);
    const cells = sampled.length > 0 ? sampled : [fallback];
    const name = parseColumnName(header);
    const repeats = cells.length > 3 && new Set(cells).size <= cells.length / 2;
    const filled = cells.length / sample.length;
    const namesBlocks = index === 0 && columns.length > 1 && filled <= 0.5 && isWrittenOnce(sheet, index);
    const holdsGroups =
      (!name && (namesBlocks || shareOf(cells, startsLikeHeading) > 0.5)) ||
      ((repeats || namesBlocks) && shareOf(cells, isDate) > 0.5);
    const holdsPictures = shareOf(cells, (cell) => isPicture(cell) && !isTickBox(cell)) > 0.5;
    const isSection = index === sectionColumn || holdsGroups;
    // In a grammar lesson, « nom » and « verbe » are the words: they come first, and once each.
    const mayBeGrammar = index > 0 || repeats;
    return {
      index,
      role: isSection
        ? "group"
        : holdsPictures && name?.role !== "clue" && name?.role !== "group"
          ? "picture"
          : name?.role,
      // A column of weeks that the user filled in says more than the headings between rows.
      rank: index === sectionColumn ? Number.MAX_SAFE_INTEGER : (name?.rank ?? 0),
      namedLanguage: name?.language,
      language: name?.language ?? guessSpelling(cells),
      isOtherScript: shareOf(cells, (cell) => !/\p{Script=Latin}/u.test(cell)) > 0.5,
      filled,
      isText:
        shareOf(
          cells,
          (cell) => isCode(cell) || (mayBeGrammar && (isPartOfSpeech(cell) || isTickBox(cell))),
        ) <= 0.5,
      repeats,
      wordCount:
        cells.reduce((sum, cell) => sum + countWords(bareWord(cell).replace(VERB_MARK, "")), 0) /
        cells.length,
    };
  });
}
