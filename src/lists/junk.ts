import { bareWord } from "./cell.js";
import { readText } from "./formats/text.js";
import { layOut } from "./layout/lay-out.js";
import type { ReadOptions } from "./read.js";
import { shareOf, spread } from "./sample.js";
import type { Row } from "./sheet.js";

const JUDGED_CHARACTERS = 4096;
/** Random bytes give one control character in eight. A stray one spoils its own row, not the file. */
const CONTROL_SHARE = 0.04;
const STRAY_CONTROLS = 2;

/** A shorter text is read whole in a moment, whatever it holds. */
const LONG_TEXT = 1_000_000;
const OPENING_CHARACTERS = 50_000;
const JUDGED_ROWS = 200;
/** Random signs make a word on a few rows by chance. */
const ROWS_WITH_A_WORD = 0.2;
const WORD = /^\p{L}[\p{L}\p{M} '’.,!?-]{0,59}$/u;

export function isBinary(text: string): boolean {
  const opening = text.slice(0, JUDGED_CHARACTERS);
  const controls = opening.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  return controls > STRAY_CONTROLS && controls > opening.length * CONTROL_SHARE;
}

/** Whether a long text opens with hardly a word: a log, figures, base 64. Reading it all would take many seconds. */
export async function isLongJunk(text: string, options: ReadOptions): Promise<boolean> {
  if (text.length < LONG_TEXT) return false;
  const { rows, doubt } = layOut(await readText(text.slice(0, OPENING_CHARACTERS), options), options);
  const holdsWord = ({ cells }: Row): boolean => cells.some((cell) => WORD.test(bareWord(cell)));
  return !doubt && shareOf(spread(rows, JUDGED_ROWS), holdsWord) < ROWS_WITH_A_WORD;
}
