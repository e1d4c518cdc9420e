import { startsLikeHeading } from "../cell.js";

const NOTE = /\([^()]*\)|\[[^[\]]*\]/g;
/** « Semaine 1 - chat, chien », but not « Semaine 1 - La ferme ». */
const DASH_THEN_RUN = /\s[-–—]\s[^,]{1,60},/;
const RUN_SEPARATOR = /[,;\t\n|•]|\s[-–—/]\s/g;

/** « Semaine 1 : chat, chien » is a heading and a run of words. Either may be empty. */
export function splitHeading(line: string): [heading: string, run: string] {
  if (line.endsWith(":") || /^#+ /.test(line)) return [line, ""];
  if (!startsLikeHeading(line)) return ["", line];
  const dash = DASH_THEN_RUN.exec(line);
  if (dash && !line.includes(":")) return [line.slice(0, dash.index), line.slice(dash.index + " - ".length)];
  // With a separator and no colon, it is a row of a table whose first column is the week.
  const end = line.indexOf(":") + 1 || (/[\t;|]|,\S/.test(line) ? 0 : line.length);
  return [line.slice(0, end), line.slice(end)];
}

export function isRun(text: string): boolean {
  return text.search(RUN_SEPARATOR) >= 0;
}

/** The words of « chat, chien, lapin. » */
export function* wordsOfRun(run: string): Generator<string> {
  let start = 0;
  for (const { 0: separator, index } of hideNotes(run).matchAll(RUN_SEPARATOR)) {
    const word = run.slice(start, index).trim();
    if (word) yield word;
    start = index + separator.length;
  }
  const last = run.slice(start).trim();
  if (last) yield start > 0 ? last.replace(/(?:\.{1,3}|…)$/, "") : last;
}

/** A separator between brackets separates nothing. */
export function hideNotes(line: string): string {
  return line.replace(NOTE, (note) => "x".repeat(note.length));
}
