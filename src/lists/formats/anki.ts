import { toLabel } from "../cell.js";
import { MAX_COLUMNS, MAX_DEPTH, refuseIf } from "../limits.js";
import type { Sheet } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { readCsv } from "./csv.js";
import { linesOf } from "./lines.js";

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", semicolon: ";", pipe: "|", comma: ",", colon: ":", space: " " }),
);
const SPECIAL_COLUMNS = ["guid", "notetype", "deck", "tags"];
const SETTING = /^#(separator|html|columns|tags|deck|notetype|if matches|[a-z]+ column):(.*)/im;
/** `{{c1::word::hint}}` or `{{c1,2::word}}`, with no other deletion inside it. */
const DELETION = /\{\{c\d[\d,]*::((?:(?!\{\{c\d).){0,2000}?)\}\}/gs;

export function isAnki(lines: readonly string[]): boolean {
  return lines.some((line) => SETTING.test(line) || line.search(DELETION) >= 0);
}

/** Anki's « notes in plain text »: `#name:value` settings, if any, then a table. */
export function readAnki(text: string, chosen: string | undefined, found = "\t"): Sheet {
  const settings = new Map<string, string>();
  // Among settings, any other line that starts alike is a comment.
  const hasSettings = SETTING.test(text.slice(0, 10_000));
  let lastSettingLine = 0;
  for (const [line, content] of linesOf(text)) {
    if (!content.startsWith("#") || !hasSettings) break;
    const [, name = "", value = ""] = SETTING.exec(content) ?? [];
    settings.set(name.toLowerCase(), value);
    lastSettingLine = line;
  }
  // A spreadsheet pads the line with separators when it saves the file again.
  const stated = settings.get("separator")?.toLowerCase() ?? "";
  const separator = chosen || (SEPARATORS.get(/[a-z]+/.exec(stated)?.[0] ?? "") ?? stated[0] ?? found);
  const names = settings.get("columns")?.split(separator, MAX_COLUMNS).map(toLabel) ?? [];
  for (const name of SPECIAL_COLUMNS) {
    const column = Number.parseInt(settings.get(`${name} column`) ?? "", 10) - 1;
    if (column >= 0 && column < MAX_COLUMNS) names[column] ||= name;
  }

  const collector = Object.assign(new RowCollector(), { keepsMarkup: true });
  for (const { line, cells } of readCsv(text, separator, /^\s*false/i.test(settings.get("html") ?? ""))) {
    const front = cells.findIndex((_, column) => !SPECIAL_COLUMNS.includes(names[column] ?? ""));
    if (line > lastSettingLine)
      for (const note of notesOf(cells, front, names.length)) collector.add(line, note);
  }
  const title = toLabel(settings.get("deck")?.split(separator, 1)[0] ?? "") || undefined;
  return {
    title,
    separator,
    blocks: [{ ...collector.take(), names: Array.from(names, (name = "") => name), wordFirst: true }],
  };
}

/** A cloze note gives a row for each deletion: the word, then its sentence. Its second field moves to the end. */
function* notesOf(fields: readonly string[], front: number, width: number): Generator<string[]> {
  const words: string[] = [];
  const whole = fields.map((field, column) => restore(field, column === front ? words : []));
  if (words.length === 0) yield whole;
  for (const word of words) {
    const moved = { [Math.max(width, whole.length, front + 2)]: whole[front + 1] };
    yield Object.assign([...whole], { [front]: word, [front + 1]: whole[front] }, moved);
  }
}

/** The sentence with its deletions put back, the innermost first. They are added to `words`. */
function restore(field: string, words: string[], depth = 0): string {
  refuseIf(depth > MAX_DEPTH, "too-deep");
  const restored = field.replace(DELETION, (_, inside: string) => {
    const [word = ""] = inside.split("::");
    words.push(word);
    return word;
  });
  return restored === field ? field : restore(restored, words, depth + 1);
}
