import { isCapitalised } from "../cell.js";
import { shareOf } from "../sample.js";
import type { FileRow } from "../sheet.js";
import { isMarkedHeading, mayBeHeading } from "./headings.js";
import { asHeading } from "./outline.js";
import { expand, firstCell, opensParagraph, sampleOf } from "./rows.js";
import { splitPair } from "./runs.js";

/** Word's own bullets are private-use characters of the Symbol and Wingdings fonts. */
const SURE = "[•◦▪▫‣●○■□☐✓✔➢➤►·\\uF000-\\uF0FF]|(?:[-–—*+](?: \\[[ x]\\])?|\\d{1,3}[.)])(?=\\s)";
/** « 3-D » and « -tion » keep their start, unless most lines have one like it. */
const LIKELY = "[-–—*](?=\\p{L})|o\\t|\\(?\\d{1,4}\\p{Zs}?(?:°\\)?|[.)/–-])(?![\\d>-])|\\(?[a-z][.)](?=\\s)";
/** « 3 mousquetaires » keeps its number, unless the lines count up. */
const COUNTED = "\\d{1,4}(?:\\p{Zs}?(?::|=>?|-+>|→)|\\s)";
const [SURE_BULLET, LIKELY_BULLET, COUNTED_BULLET] = [[SURE], [SURE, LIKELY], [SURE, LIKELY, COUNTED]].map(
  (bullets) => new RegExp(`^(?:${bullets.join("|")})\\s{0,200}(?=\\S)`, "u"),
) as [RegExp, RegExp, RegExp];
const INNER_BULLET = "◦";

/** Removes bullets and numbering. A line above bullets is their heading, as is a bullet above inner ones. */
export function stripBullets(rows: readonly FileRow[]): FileRow[] {
  const lines = sampleOf(rows)
    .map(firstCell)
    .filter((line) => !isMarkedHeading(line));
  const [first, second] = lines.flatMap((line) => /^(\d+)[\s:=]/.exec(line)?.[1] ?? []).map(Number);
  const widest = first !== undefined && first <= 1 && second === first + 1 ? COUNTED_BULLET : LIKELY_BULLET;
  const isBulleted = shareOf(lines, (line) => widest.test(line)) > 0.5;
  const bullet = isBulleted ? widest : SURE_BULLET;
  const textAt = (at: number): string => (rows[at] ? firstCell(rows[at]) : "");
  const bareAt = (at: number): string => textAt(at).replace(bullet, "");
  const depthAt = (at: number): number =>
    Number(bullet.test(textAt(at))) + Number(textAt(at)[0] === INNER_BULLET);
  // Where no bullet has two inner ones, each inner one is the clue of a word that has none.
  const holdsClues = isBulleted && lines.every((_, at) => depthAt(at) < 2 || depthAt(at - 1) === 1);
  const isClue = (at: number): boolean =>
    holdsClues && depthAt(at) === 2 && depthAt(at - 1) === 1 && splitPair(bareAt(at - 1)).length === 1;

  return expand(rows, (row, at) => {
    if (isClue(at)) return [];
    const text = isClue(at + 1) ? `${bareAt(at)}\n${bareAt(at + 1)}` : bareAt(at);
    const stripped = text === row.cells[0] ? row : { ...row, cells: [text], isItem: depthAt(at) > 0 };
    if (!isBulleted) return [stripped];
    // A stray word among bullets, as from a text box, heads nothing.
    const isStray =
      depthAt(at) === 0 &&
      bullet.test(lines[0] ?? "") &&
      !opensParagraph(rows, at) &&
      (!isCapitalised(text) || depthAt(at - 1) === 0);
    return [
      depthAt(at + 1) > depthAt(at) && !isStray && mayBeHeading(stripped) ? asHeading(stripped) : stripped,
    ];
  });
}
