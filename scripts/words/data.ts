import { readFileSync } from "node:fs";
import type { Language } from "../../src/core/language.js";
import { CURATED_LEVELS, type CuratedLevel, rowsOf } from "../../src/words/files.js";

const COLUMNS = [
  "word",
  "partOfSpeech",
  "theme",
  "clue",
  "picture",
  "gender",
  "first",
  "translation",
  "determiner",
] as const;

/** A line of a level in `data/`, as it is written: a missing cell is empty. */
export type Row = Readonly<Record<(typeof COLUMNS)[number], string>> & { readonly level: CuratedLevel };

export function dataFile(language: Language, name: string): URL {
  return new URL(`../../data/${language}/${name}.tsv`, import.meta.url);
}

export function readData(language: Language, name: string): string {
  return readFileSync(dataFile(language, name), "utf8");
}

/** Every curated word of a language, level by level. */
export function readRows(language: Language): Row[] {
  return CURATED_LEVELS.flatMap((level) =>
    rowsOf(readData(language, level)).map(
      (cells) =>
        ({ level, ...Object.fromEntries(COLUMNS.map((name, at) => [name, cells[at] ?? ""])) }) as Row,
    ),
  );
}
