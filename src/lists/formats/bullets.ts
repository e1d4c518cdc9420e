import { startsLikeHeading } from "../cell.js";
import { shareOf } from "../sample.js";
import { firstLines } from "./lines.js";

/** Word's own bullets are private-use characters of the Symbol and Wingdings fonts. */
const SYMBOL = "[•◦▪▫‣●○■□☐✓✔➢➤►·\\uF000-\\uF0FF]|[-–—*+](?: \\[[ x]\\])?(?=[^\\S\\n])";
const MARKER =
  "[-–—*](?=\\p{L})|o\\t|\\(?\\d{1,4}\\p{Zs}?(?:°\\)?|[.)/–-])(?![\\d>-])|\\(?[a-z][.)](?=[^\\S\\n])";
const BARE_NUMBER = "\\d{1,4}(?:\\p{Zs}?(?::|=>?|-+>|→)|\\p{Zs})";

/** Removes bullets and numbering, and keeps every line in its place. */
export function stripBullets(text: string): string {
  const lines = firstLines(text).filter((line) => !isHeading(line));
  const numbers = lines.map((line) => /^\s*(\d+)[\p{Zs}:=]/u.exec(line)?.[1]).filter(Boolean);
  // « 3 mousquetaires » keeps its number unless the lines count from 1, and « 3-D » unless most are numbered.
  const counted = numbers[0] === "1" && numbers[1] === "2" ? `|${BARE_NUMBER}` : "";
  const anyBullet = bulletPattern(`${SYMBOL}|${MARKER}${counted}`);
  const hasBullet = (line = ""): boolean => line.search(anyBullet) === 0;
  if (shareOf(lines, hasBullet) <= 0.5) return text.replace(bulletPattern(SYMBOL), "");

  // In a list of bullets, a line that has none and stands above one is a heading: mark it as one.
  const lineAndNext = /^(\S.*)(?=\n+(.+))/gm;
  return text
    .replace(lineAndNext, (line: string, _: string, next: string) =>
      hasBullet(next) && !hasBullet(line) && !isHeading(line) ? `# ${line}` : line,
    )
    .replace(anyBullet, "");
}

function isHeading(line: string): boolean {
  return startsLikeHeading(line) || line.trimEnd().endsWith(":");
}

function bulletPattern(bullets: string): RegExp {
  return new RegExp(`^[^\\S\\n]*(?:${bullets})[^\\S\\n]*(?=\\S)`, "gmu");
}
