import { cellsOf } from "./letters.js";
import { asWritten } from "./writing.js";

/** A character of the try above one of the right spelling. Either is empty where the other has one too many. */
export interface SpellingColumn {
  readonly written: string;
  readonly expected: string;
  readonly isRight: boolean;
}

interface Alignment {
  readonly cost: number;
  readonly columns: readonly SpellingColumn[];
}

/** A wrong accent costs less than a wrong letter, so that e stands above é rather than above its neighbour. */
function costOf({ written, expected, isRight }: SpellingColumn): number {
  if (isRight) return 0;
  return written.normalize("NFD")[0] === expected.normalize("NFD")[0] ? 0.5 : 1;
}

function before(written: string, expected: string, rest: Alignment | undefined): Alignment {
  const column = { written, expected, isRight: written === expected };
  return { cost: costOf(column) + (rest?.cost ?? Infinity), columns: [column, ...(rest?.columns ?? [])] };
}

/** Sets a try against the right spelling, in lower case, with as few differences as possible. */
export function compareSpelling(written: string, expected: string): readonly SpellingColumn[] {
  const above = cellsOf(asWritten(written));
  const below = cellsOf(asWritten(expected));
  // `best[j]` aligns what is left of the try with the right spelling from its character j on.
  let best: Alignment[] = [];
  for (let i = above.length; i >= 0; i--) {
    const shorter = best;
    best = [];
    for (let j = below.length; j >= 0; j--) {
      const [top = "", bottom = ""] = [above[i], below[j]];
      const ways = [
        before(top, bottom, shorter[j + 1]),
        before("", bottom, best[j + 1]),
        before(top, "", shorter[j]),
      ];
      best[j] = top || bottom ? ways.reduce((a, b) => (b.cost < a.cost ? b : a)) : { cost: 0, columns: [] };
    }
  }
  return best[0]?.columns ?? [];
}
