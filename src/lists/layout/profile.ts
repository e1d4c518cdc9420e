import { isPicture } from "../../core/word.js";
import { countBareWords, isCode, isDate, isPartOfSpeech, isTickBox, startsLikeHeading } from "../cell.js";
import { type Meaning, parseColumnName } from "../names.js";
import { shareOf } from "../sample.js";
import type { FileRow } from "../sheet.js";
import { guessSpelling } from "./spelling.js";

/** What a column's header and a sample of its cells say about it. */
export interface Profile {
  readonly index: number;
  /** By row, empty ones included. */
  readonly cells: readonly string[];
  readonly role: Meaning | undefined;
  /** Among columns of one role, the lowest is the best. */
  readonly rank: number;
  readonly namedLanguage: string | undefined;
  /** The named language, or else the one that the spelling shows. */
  readonly language: string | undefined;
  /** How many of its cells are filled. */
  readonly count: number;
  /** False for numbers, ids, tick boxes and parts of speech. */
  readonly isText: boolean;
  /** Whether it holds a few values, each many times. */
  readonly repeats: boolean;
  /** In the average cell, without its article. */
  readonly wordCount: number;
}

export function profileOf(header: string, index: number, rows: readonly FileRow[]): Profile {
  const cells = rows.map((row) => row.cells[index] ?? "");
  const filled = cells.filter(Boolean);
  const most = (test: (cell: string) => boolean): boolean => shareOf(filled, test) > 0.5;
  const name = parseColumnName(header);
  const repeats = filled.length > 2 && new Set(filled).size <= filled.length / 2;
  const namesBlocks = index === 0 && filled.length <= cells.length / 2 && isWrittenOnce(cells);
  const holdsGroups =
    (!name && (namesBlocks || most(startsLikeHeading))) || ((repeats || namesBlocks) && most(isDate));
  const holdsPictures = !name && most((cell) => isPicture(cell) && !isTickBox(cell));
  // In a grammar lesson, « nom » and « verbe » are the words: they come first, and once each.
  const mayBeGrammar = index > 0 || repeats;
  return {
    index,
    cells,
    role: holdsGroups ? "group" : holdsPictures ? "picture" : name?.role,
    rank: name?.rank ?? 0,
    namedLanguage: name?.language,
    language: name?.language ?? guessSpelling(filled),
    count: filled.length,
    isText: !most((cell) => isCode(cell) || (mayBeGrammar && (isPartOfSpeech(cell) || isTickBox(cell)))),
    repeats,
    wordCount: filled.reduce((sum, cell) => sum + countBareWords(cell), 0) / filled.length,
  };
}

/** Whether a column names each block of rows once, on the block's first row. */
export function isWrittenOnce(cells: readonly string[]): boolean {
  const labels = cells.filter(Boolean);
  return cells[0] !== "" && labels.every((label, at) => label !== labels[at - 1]);
}
