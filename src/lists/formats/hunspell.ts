import { RowCollector } from "../limits.js";
import { shareOf } from "../sample.js";
import type { Table } from "../sheet.js";
import { linesOf } from "./lines.js";

/** A spelling dictionary (`.dic`) starts with its number of words, and most lines read `chat/S.`. */
export function isHunspell([count = "", ...lines]: readonly string[]): boolean {
  return /^\d+\s*$/.test(count) && shareOf(lines, (line) => /^\S+\/\S/.test(line)) > 0.25;
}

export function readHunspell(text: string): Table {
  const collector = new RowCollector();
  for (const [line, content] of linesOf(text)) collector.add(line, [content.replace(/[/\t].*| \w\w:.*/, "")]);
  return { columns: [""], rows: collector.take().slice(1) };
}
