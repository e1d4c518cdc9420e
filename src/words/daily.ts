import type { Language } from "../core/language.js";
import type { Entry } from "../core/word.js";
import { daysBetween } from "./days.js";
import { type ReadWordFile, rowsOf } from "./files.js";
import { parseEntry } from "./levels.js";

/** The schedule has a row for each day. Beyond either end it starts over, so there is always a word. */
export async function dailyEntry(read: ReadWordFile, language: Language, day: string): Promise<Entry> {
  const rows = rowsOf(await read(`${language}-daily`));
  const [, ...cells] = rows.at(daysBetween(rows[0]?.[0] ?? day, day) % rows.length) ?? [];
  return parseEntry(cells);
}
