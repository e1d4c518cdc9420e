import { readCsv } from "./csv.js";
import { htmlToText } from "./html.js";
import { nameColumns } from "./layout.js";
import { MAX_COLUMNS, RowCollector } from "./limits.js";
import { firstLines, linesOf } from "./lines.js";
import type { Sheet } from "./sheet.js";

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", semicolon: ";", pipe: "|", comma: ",", colon: ":", space: " " }),
);
const SPECIAL_COLUMNS = ["guid", "notetype", "deck", "tags"];
const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;

/** Anki's « notes in plain text »: `#name:value` settings, then a table. */
export async function readAnki(text: string, chosenSeparator?: string): Promise<Sheet> {
  const settings = new Map<string, string>();
  let lastSettingLine = 0;
  for (const [line, content] of linesOf(text)) {
    if (!content.startsWith("#")) break;
    const [, name = "", value = ""] = /^#([a-z ]+):(.*)/.exec(content) ?? [];
    settings.set(name, value);
    lastSettingLine = line;
  }
  const separator = chosenSeparator || separatorOf(settings.get("separator") ?? "", text);
  const isHtml = !/^\s*false/i.test(settings.get("html") ?? "");

  const collector = new RowCollector();
  for (const { line, cells } of await readCsv(text, separator)) {
    if (line <= lastSettingLine) continue;
    const texts = cells.map((cell) => cell.replace(SOUND, "").replace(CLOZE, "$1"));
    collector.add(line, isHtml ? texts.map(htmlToText) : texts);
  }
  const rows = collector.take();
  const columns = nameColumns(settings.get("columns")?.split(separator, MAX_COLUMNS) ?? [], rows);
  for (const name of SPECIAL_COLUMNS) {
    const column = Number.parseInt(settings.get(`${name} column`) ?? "", 10) - 1;
    if (columns[column] === "") columns[column] = name;
  }
  return { columns, rows, wordFirst: true };
}

function separatorOf(setting: string, text: string): string {
  // A spreadsheet pads the line with separators when it saves the file again.
  const named = SEPARATORS.get(/[a-z]+/.exec(setting.toLowerCase())?.[0] ?? "");
  const lastLine = firstLines(text).at(-1) ?? "";
  return named ?? setting[0] ?? [...SEPARATORS.values()].find((one) => lastLine.includes(one)) ?? "\t";
}
