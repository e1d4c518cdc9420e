import { plain } from "./check.js";

/** The word as shown, in lower case without accents, and with `_` for a blank whatever sign the program uses. */
export type Pattern = string;

const BLANKS = [..."_-*.?#•·–—□■▢◻⬜⬛❓＿"];
const LONGEST_LINE = 400;

export interface Layout {
  readonly blank: string;
  readonly opening: Pattern;
  /** The line on which it was first seen. */
  readonly line: string;
}

export interface Sighting {
  readonly pattern: Pattern;
  /** The index of its line. */
  readonly at: number;
}

/** Runs of letters and blanks. All else only separates them, so `_ a _`, `|_|a|_|` and `['_', 'a', '_']` are alike. */
function piecesOf(line: string, blank: string): string[] {
  const text = plain(line.slice(0, LONGEST_LINE)).replaceAll("œ", "oe");
  return (blank === "_" ? text : text.replaceAll("_", " ").replaceAll(blank, "_")).match(/[\p{L}_]+/gu) ?? [];
}

export const lettersIn = (pattern: Pattern): string[] => [...pattern.replaceAll("_", "")];

/** Every way to read a word of known letters in these lines, without cutting a run of blanks short. */
export function sightings(lines: readonly string[], blank: string, letters: string): Sighting[] {
  return lines.flatMap((line, at) => {
    const pieces = piecesOf(line, blank);
    const found: Sighting[] = [];
    for (const start of pieces.keys()) {
      if (pieces[start - 1]?.includes("_")) continue;
      let pattern = "";
      for (const [offset, piece] of pieces.slice(start).entries()) {
        if (!lettersIn(piece).every((letter) => letters.includes(letter))) break;
        pattern += piece;
        if (!pieces[start + offset + 1]?.includes("_")) found.push({ pattern, at });
      }
    }
    return found;
  });
}

/** All that could be the hidden word in these lines. A rule or a gallows also could: only playing will tell. */
export function layoutsIn(lines: readonly string[], played: string = ""): Layout[] {
  return BLANKS.flatMap((blank) =>
    lines
      .filter((line) => line.includes(blank))
      .flatMap((line) => {
        const marked = piecesOf(line, blank).map((piece) =>
          piece.length === 1 || piece.includes("_") ? piece : "|",
        );
        return marked
          .join("")
          .split("|")
          .map((shown) => ({ blank, line, opening: shown.replaceAll(played || "_", "_") }));
      })
      // Some games give away a letter or two.
      .filter(
        ({ opening }) =>
          opening.length >= (blank === "_" ? 2 : 3) && lettersIn(opening).length * 2 <= opening.length,
      ),
  );
}

/** Whether the only change is that this letter fills some blanks, or none. */
export function follows(before: Pattern, after: Pattern, letter: string): boolean {
  return (
    before.length === after.length &&
    [...after].every((cell, at) => cell === before[at] || (before[at] === "_" && cell === letter))
  );
}
