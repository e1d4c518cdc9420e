import type { Language } from "../../src/core/language.js";
import { lengthOf } from "../../src/core/word.js";
import type { Catalog, Counts } from "../../src/words/catalog.js";
import {
  CURATED_LEVELS,
  type CuratedLevel,
  moduleOf,
  rowsOf,
  textOf,
  type WordFileName,
} from "../../src/words/files.js";
import { packWords } from "../../src/words/front-coding.js";
import { PAGE_SIZE } from "../../src/words/levels.js";
import { packGraphemes } from "../../src/words/sounds/graphemes.js";
import { type Row, readData, readRows } from "./data.js";
import { DICTIONARIES } from "./dictionaries.js";
import { cutWord, readExceptions } from "./graphemes.js";

type Block = [length: number, words: string[]];
type WordFile = [name: WordFileName, text: string];

/** The dictionary without its denied words, in sorted blocks of one length. */
function blocksOf(language: Language): Block[] {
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

function catalogOf(language: Language, rows: readonly Row[], blocks: readonly Block[]): Catalog {
  const wordsByLevel = (some: readonly Row[]): Record<keyof Counts, string[]> => {
    const at = (level: CuratedLevel): string[] =>
      some.flatMap((row) => (row.level === level ? row.word : []));
    const first = some.flatMap((row) => (row.first ? row.word : []));
    return { first, easy: at("easy"), medium: at("medium"), hard: at("hard") };
  };
  const inTheme = (id: string): Row[] => rows.filter(({ theme }) => theme === id);
  const countsOf = (id: string): Counts => mapValues(wordsByLevel(inTheme(id)), (words) => words.length);
  return {
    themes: rowsOf(readData(language, "themes")).map(([id = "", name = "", picture = ""]) => ({
      id,
      name,
      picture,
      counts: countsOf(id),
      pictured: inTheme(id).filter((row) => row.picture).length,
    })),
    unthemed: countsOf(""),
    blocks: blocks.map(([length, words]) => ({ length, count: words.length })),
    characters: mapValues(
      { ...wordsByLevel(rows), dictionary: blocks.flatMap(([, words]) => words) },
      (words) => [...new Set(words.join(""))].sort().join(""),
    ),
  };
}

function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From) => To,
): Record<Key, To> {
  const pairs = Object.entries<From>(record).map(([key, value]) => [key, change(value)]);
  return Object.fromEntries(pairs);
}

/** The cells that `parseEntry` reads. Whether a word is a first word is in its level's index. */
function cellsOf(row: Partial<Row>): (string | undefined)[] {
  const { word, partOfSpeech, theme, clue, picture, gender, translation, determiner } = row;
  return [word, partOfSpeech, theme, clue, picture, gender, "", translation, determiner];
}

/** A level's index, and its pages in the order that src/words/deck.ts counts on. */
function levelFiles(name: `${Language}-${CuratedLevel}`, rows: readonly Row[], catalog: Catalog): WordFile[] {
  const themes = [...catalog.themes.map(({ id }) => id), ""];
  const stray = rows.find(({ theme }) => !themes.includes(theme));
  if (stray) throw new Error(`${name}: the theme of "${stray.word}" is not in themes.tsv`);
  const rank = ({ theme, first }: Row): number => themes.indexOf(theme) * 2 + (first ? 0 : 1);
  const ordered = [...rows].sort((one, other) => rank(one) - rank(other));
  const pageOf = new Map(ordered.map((row, place) => [row, Math.floor(place / PAGE_SIZE)]));
  const pages = [...new Set(pageOf.values())].map(
    (page): WordFile => [
      `${name}-${page}`,
      textOf(ordered.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(cellsOf)),
    ],
  );
  return [
    [name, textOf(rows.map((row) => [row.word, pageOf.get(row), row.theme, row.picture, row.first]))],
    ...pages,
  ];
}

/** The schedule keeps its own words and clues, and borrows the rest of their entries from the levels. */
function dailyText(language: Language, rows: readonly Row[]): string {
  const byWord = new Map(rows.map((row) => [row.word, row]));
  return textOf(
    rowsOf(readData(language, "daily")).map(([day, word = "", theme, clue]) => [
      day,
      ...cellsOf({ ...byWord.get(word), word, theme, clue, partOfSpeech: "" }),
    ]),
  );
}

function soundFiles(rows: readonly Row[]): WordFile[] {
  const exceptions = readExceptions();
  return CURATED_LEVELS.map((level) => {
    const words = rows.filter((row) => row.level === level);
    return [
      `fr-sounds-${level}`,
      packGraphemes(words.map(({ word }) => cutWord(word, exceptions.get(word)))),
    ];
  });
}

/** The text of every word file of a language, made from `data/` and the dictionary packages. */
export function makeWordFiles(language: Language): Map<WordFileName, string> {
  const rows = readRows(language);
  const blocks = blocksOf(language);
  const catalog = catalogOf(language, rows, blocks);
  const album = rows.filter(({ picture }) => picture).map((row) => cellsOf({ ...row, clue: "" }));
  return new Map<WordFileName, string>([
    [`${language}-catalog`, JSON.stringify(catalog)],
    [`${language}-album`, textOf(album)],
    [`${language}-daily`, dailyText(language, rows)],
    ...CURATED_LEVELS.flatMap((level) =>
      levelFiles(
        `${language}-${level}`,
        rows.filter((row) => row.level === level),
        catalog,
      ),
    ),
    ...(language === "fr" ? soundFiles(rows) : []),
    ...blocks.map(([length, words]): WordFile => [`${language}-dictionary-${length}`, packWords(words)]),
  ]);
}

/** The word files that `pendu/words` reads, by module. */
export function makeWordModules(files: readonly WordFile[]): Map<string, Record<string, string>> {
  const modules = new Map<string, Record<string, string>>();
  for (const [name, text] of files) {
    if (!name.endsWith("-album"))
      modules.set(moduleOf(name), { ...modules.get(moduleOf(name)), [name]: text });
  }
  return modules;
}
