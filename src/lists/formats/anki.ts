import { toLabel } from "../cell.js";
import { MAX_COLUMNS, RowCollector } from "../limits.js";
import type { Table } from "../sheet.js";
import { readCsv } from "./csv.js";
import { htmlToText } from "./html.js";
import { firstLines, linesOf } from "./lines.js";

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", semicolon: ";", pipe: "|", comma: ",", colon: ":", space: " " }),
);
const SPECIAL_COLUMNS = ["guid", "notetype", "deck", "tags"];
const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;
/** The semicolon of `&eacute;` ends no field: a private character stands for it while the row is divided. */
const ENTITY = /(&#?\w{2,30});/g;
const ENTITY_END = "\uE000";
/** Each deletion makes a row that repeats the sentence, so their number must be bounded. */
const MAX_DELETIONS = 20;
/** Well past the longest clue. */
const MAX_FIELD_LENGTH = 2000;

/** Anki's « notes in plain text »: `#name:value` settings, if any, then a table. */
export async function readAnki(text: string, chosenSeparator?: string): Promise<Table> {
  const [settings, lastSettingLine] = readSettings(text);
  const separator = chosenSeparator || separatorOf(settings.get("separator") ?? "", text);
  const isHtml = !/^\s*false/i.test(settings.get("html") ?? "");
  const columns = settings.get("columns")?.split(separator, MAX_COLUMNS).map(toLabel) ?? [];
  for (const name of SPECIAL_COLUMNS) {
    const column = Number.parseInt(settings.get(`${name} column`) ?? "", 10) - 1;
    if (column >= 0 && column < MAX_COLUMNS) columns[column] ||= name;
  }

  const collector = new RowCollector();
  for (const { line, cells } of await readCsv(
    isHtml ? text.replace(ENTITY, `$1${ENTITY_END}`) : text,
    separator,
  )) {
    if (line <= lastSettingLine) continue;
    const fields = cells.map((cell) =>
      (isHtml ? htmlToText(cell.replaceAll(ENTITY_END, ";")) : cell)
        .slice(0, MAX_FIELD_LENGTH)
        .replace(SOUND, ""),
    );
    const front = fields.findIndex((_, column) => !SPECIAL_COLUMNS.includes(columns[column] ?? ""));
    for (const note of notesOf(fields, front)) collector.add(line, note);
  }
  const title = toLabel(settings.get("deck")?.split(separator, 1)[0] ?? "");
  const table = { ...(title && { title }), rows: collector.take(), separator, wordFirst: true };
  // Without settings this may be any table with HTML in it, and have a header.
  return lastSettingLine > 0 ? { ...table, columns } : table;
}

function readSettings(text: string): [settings: Map<string, string>, lastLine: number] {
  const settings = new Map<string, string>();
  let lastLine = 0;
  for (const [line, content] of linesOf(text)) {
    if (!content.startsWith("#")) break;
    const [, name = "", value = ""] = /^#([a-z ]+):(.*)/i.exec(content) ?? [];
    settings.set(name.toLowerCase(), value);
    lastLine = line;
  }
  return [settings, lastLine];
}

/** A cloze note gives a row for each deletion: the deleted word, then its sentence as the clue. */
function notesOf(fields: readonly string[], front: number): (readonly string[])[] {
  const whole = fields.map((field) => field.replace(CLOZE, "$1"));
  const deletions = [...(fields[front] ?? "").matchAll(CLOZE)].slice(0, MAX_DELETIONS);
  if (deletions.length === 0) return [whole];
  return deletions.map(([, word = ""]) => [
    ...whole.slice(0, front),
    word,
    whole[front] ?? "",
    ...whole.slice(front + 2),
  ]);
}

function separatorOf(setting: string, text: string): string {
  // A spreadsheet pads the line with separators when it saves the file again.
  const named = SEPARATORS.get(/[a-z]+/.exec(setting.toLowerCase())?.[0] ?? "");
  const lastLine = firstLines(text).at(-1) ?? "";
  const outsideMarkup = htmlToText(lastLine.replace(/"[^"]*"/g, "").replace(CLOZE, ""));
  const found = ["\t", "|", ";"].find((one) => outsideMarkup.includes(one));
  return named ?? setting[0] ?? found ?? (/,(?! )/.test(outsideMarkup) ? "," : "\t");
}
