import { cellsOf } from "../../core/letters.js";

/** A longer word breaks across lines rather than shrink out of sight. */
const MAX_WIDTH = 26;
/** Up to this many cells, a phrase or a hyphenated word stays on one line. */
const MAX_UNBROKEN_CELLS = 14;
/** A long phrase aims for this many lines. */
const LINES = 3;
/** Widths, in cells. */
const SPACE = 0.9;
const ARTICLE_LETTER = 0.5;

export interface WordLayout {
  /** The places of the pattern, in groups that may each start a line. */
  readonly groups: readonly (readonly number[])[];
  /** Where a line holds this many cells, the word takes no more than `lines` of them. */
  readonly width: number;
  readonly lines: number;
}

/** A group ends at a space, or after a hyphen in a long word. */
function groupsOf(cells: readonly string[]): number[][] {
  const groups: number[][] = [[]];
  for (const [place, cell] of cells.entries()) {
    if (cell !== " ") groups.at(-1)?.push(place);
    if (cell === " " || (cell === "-" && cells.length > MAX_UNBROKEN_CELLS)) groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

function countLines(widths: readonly number[], width: number): number {
  let lines = 1;
  let used = 0;
  for (const next of widths) {
    const fits = used === 0 || used + next <= width;
    lines += (fits ? 0 : 1) + Math.ceil(next / width) - 1;
    used = fits ? used + next : next;
  }
  return lines;
}

/** What the style sheet needs to set a word as large as its room allows. */
export function layOut(pattern: string, article: string = ""): WordLayout {
  const cells = cellsOf(pattern);
  const groups = groupsOf(cells);
  const space = groups.length > 1 ? SPACE : 0;
  const widths = [
    ...(article ? [(article.length + 1) * ARTICLE_LETTER] : []),
    ...groups.map(({ length }) => length + space),
  ];
  const total = widths.reduce((sum, each) => sum + each, 0);
  const longest = Math.max(...widths);
  const wanted =
    cells.length <= MAX_UNBROKEN_CELLS
      ? total
      : Math.max(longest, MAX_UNBROKEN_CELLS, (total + longest) / LINES);
  const width = Math.min(wanted, MAX_WIDTH);
  return { groups, width, lines: countLines(widths, width) };
}
