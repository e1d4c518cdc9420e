import { readFileSync } from "node:fs";
import type { Language } from "../../src/core/language.js";
import { lengthOf } from "../../src/core/word.js";
import type { Catalog, Theme } from "../../src/words/catalog.js";
import { CURATED_LEVELS, type CuratedLevel, rowsOf, type WordFileName } from "../../src/words/files.js";
import { packWords } from "../../src/words/front-coding.js";
import { parseLevel } from "../../src/words/levels.js";
import { DICTIONARIES } from "./dictionaries.js";

export function dataFile(language: Language, name: string): URL {
  return new URL(`../../data/${language}/${name}.tsv`, import.meta.url);
}

export function readData(language: Language, name: string): string {
  return readFileSync(dataFile(language, name), "utf8");
}

function themesOf(language: Language): Theme[] {
  const entries = CURATED_LEVELS.flatMap((level) => parseLevel(readData(language, level), level));
  return rowsOf(readData(language, "themes")).map(([id = "", name = ""]) => {
    const count = (level: CuratedLevel): number =>
      entries.filter((entry) => entry.theme === id && entry.level === level).length;
    return { id, name, counts: { easy: count("easy"), medium: count("medium"), hard: count("hard") } };
  });
}

/** The dictionary without its denied words, in sorted blocks of one length. */
function blocksOf(language: Language): [length: number, words: string[]][] {
  const dictionary = DICTIONARIES[language]();
  const denied = new Set(dictionary.inflect(rowsOf(readData(language, "deny")).flat()));
  const blocks = new Map<number, string[]>();
  for (const word of [...dictionary.forms].sort()) {
    if (denied.has(word)) continue;
    const length = lengthOf(word);
    const block = blocks.get(length) ?? [];
    block.push(word);
    blocks.set(length, block);
  }
  return [...blocks].sort(([first], [second]) => first - second);
}

/** The text of every word file of a language, made from `data/` and the dictionary packages. */
export function makeWordFiles(language: Language): Map<WordFileName, string> {
  const blocks = blocksOf(language);
  const catalog: Catalog = {
    themes: themesOf(language),
    blocks: blocks.map(([length, words]) => ({ length, count: words.length })),
    characters: [...new Set(blocks.flatMap(([, words]) => words).join(""))].sort().join(""),
  };
  const files = new Map<WordFileName, string>([[`${language}-catalog`, JSON.stringify(catalog)]]);
  for (const name of [...CURATED_LEVELS, "daily"] as const) {
    files.set(`${language}-${name}`, readData(language, name));
  }
  for (const [length, words] of blocks) files.set(`${language}-dictionary-${length}`, packWords(words));
  return files;
}
