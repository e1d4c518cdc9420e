/** `npm run daily -- 2030-12-31` adds days to both schedules up to that date. Days already there never change. */
import { appendFileSync } from "node:fs";
import { LANGUAGES, type Language } from "../src/core/language.js";
import { seededDice } from "../src/core/random.js";
import { lengthOf } from "../src/core/word.js";
import { isDealt } from "../src/words/catalog.js";
import { addDays } from "../src/words/days.js";
import { rowsOf } from "../src/words/files.js";
import { parseLevel } from "../src/words/levels.js";
import { dataFile, readData } from "./words/data.js";

const FIRST_DAY = "2026-12-01";
const MIN_LENGTH = 5;
const DAYS_WITHOUT_REPEAT = 731;

function extend(language: Language, lastDay: string): void {
  const themeNames = new Map(rowsOf(readData(language, "themes")).map(([id, name]) => [id, name]));
  const eligible = parseLevel(readData(language, "easy"), "easy").filter(
    ({ word, theme }) => isDealt(theme) && lengthOf(word) >= MIN_LENGTH,
  );
  const used = rowsOf(readData(language, "daily")).map(([, word]) => word);
  for (let day = addDays(FIRST_DAY, used.length); day <= lastDay; day = addDays(day, 1)) {
    // Once every word has had its day, the oldest come back.
    const allUsed = new Set(used);
    const recent = new Set(used.slice(-DAYS_WITHOUT_REPEAT));
    const unused = eligible.filter(({ word }) => !allUsed.has(word));
    const choices = unused.length > 0 ? unused : eligible.filter(({ word }) => !recent.has(word));
    const entry = choices[seededDice(day)(choices.length)];
    if (!entry) throw new Error(`${language} has too few words for two years without a repeat`);
    used.push(entry.word);
    appendFileSync(
      dataFile(language, "daily"),
      `${[day, entry.word, themeNames.get(entry.theme), entry.clue].join("\t")}\n`,
    );
  }
}

const lastDay = process.argv[2] ?? "";
if (!/^\d{4}-\d\d-\d\d$/.test(lastDay)) throw new Error("usage: npm run daily -- YYYY-MM-DD");
for (const language of LANGUAGES) extend(language, lastDay);
