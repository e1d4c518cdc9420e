import { startsLikeHeading } from "../cell.js";
import { shareOf } from "../sample.js";
import { firstLines } from "./lines.js";

/** Word's own bullets are private-use characters of the Symbol and Wingdings fonts. */
const SYMBOL = "[•◦▪▫‣●○■□☐✓✔➢➤►·\\uF000-\\uF0FF]|[-–—*+](?: \\[[ x]\\])?(?=[^\\S\\n])";
const MARKER =
  "[-–—*](?=\\p{L})|o\\t|\\(?\\d{1,4}\\p{Zs}?(?:°\\)?|[.)/–-])(?![\\d>-])|\\(?[a-z][.)](?=[^\\S\\n])";
const BARE_NUMBER = "\\d{1,4}(?:\\p{Zs}?(?::|=>?|-+>|→)|\\p{Zs})";
/** Bounded, since millions of spaces would overflow the stack of the regular expression. */
const GAP = "[^\\S\\n]{0,200}";

/** Removes bullets and numbering, and keeps every line in its place. */
export function stripBullets(text: string): string {
  const lines = firstLines(text).filter((line) => !isHeading(line));
  const numbers = lines.map((line) => /^\s*(\d+)[\p{Zs}:=]/u.exec(line)?.[1]).filter(Boolean);
  // « 3 mousquetaires » keeps its number unless the lines count up, and « 3-D » unless most are numbered.
  const counted =
    Number(numbers[0]) <= 1 && Number(numbers[1]) === Number(numbers[0]) + 1 ? `|${BARE_NUMBER}` : "";
  const anyBullet = bulletPattern(`${SYMBOL}|${MARKER}${counted}`);
  const hasBullet = (line = ""): boolean => line.search(anyBullet) === 0;
  if (shareOf(lines, hasBullet) <= 0.5) return text.replace(bulletPattern(SYMBOL), "");

  // In a list of bullets, a line that has none and stands above one is a heading: mark it as one.
  // So is a bullet that has others indented under it.
  const lineAndNext = /^(\S.{0,200})(?=\n{1,5}(.{1,200}))/gm;
  return text
    .replace(lineAndNext, (line: string, _: string, next: string) =>
      hasBullet(next) && !isHeading(line) && (!hasBullet(line) || /^\s\s|^\t/.test(next))
        ? `# ${line.replace(anyBullet, "")}`
        : line,
    )
    .replace(anyBullet, "");
}

function isHeading(line: string): boolean {
  return startsLikeHeading(line) || line.trimEnd().endsWith(":");
}

function bulletPattern(bullets: string): RegExp {
  return new RegExp(`^${GAP}(?:${bullets})${GAP}(?=\\S)`, "gmu");
}
