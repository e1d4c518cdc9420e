/** Each line that is not blank, with its number. Lazy, so that a limit can stop a huge file early. */
export function* linesOf(text: string): Generator<[line: number, text: string]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineFeed = text[start] === "\n" ? start : text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    const content = text.slice(start, end);
    if (end > start && content.trim()) yield [line, content];
    start = end + 1;
  }
}

const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 1000;

/** The starts of the first lines: enough to judge a layout, at a cost that the file's size does not change. */
export function firstLines(text: string): string[] {
  const lines: string[] = [];
  for (const [, content] of linesOf(text)) {
    if (lines.push(content.slice(0, SAMPLE_WIDTH)) === SAMPLE_LINES) break;
  }
  return lines;
}

export function countOf(part: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}
