import type { Language } from "../core/language.js";
import type { Entry } from "../core/word.js";
import { isDealt } from "./catalog.js";
import { type CuratedLevel, type Level, type ReadWordFile, rowsOf } from "./files.js";

export const PARTS_OF_SPEECH = [
  "noun",
  "verb",
  "adjective",
  "adverb",
  "interjection",
  "numeral",
  "preposition",
  "conjunction",
  "pronoun",
  "determiner",
] as const;

type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** An entry, with what only the built-in words have. Its theme is an id. */
export interface WordEntry extends Entry {
  readonly level?: Level;
  readonly partOfSpeech?: PartOfSpeech;
}

/** A word in its level's index: enough to choose it, and to find its clue. */
export interface Listing {
  readonly word: string;
  readonly level: CuratedLevel;
  readonly page: number;
  readonly theme?: string;
  readonly picture?: string;
  readonly isFirst: boolean;
}

/** A level's entries are cut into pages of this many, so that dealing a word downloads about 3 kB. */
export const PAGE_SIZE = 80;

/** Reads a gender as the data spells it: `m`, `f` or `mf`, then `p` for a noun with no singular. */
function parseGender(code = ""): Pick<Entry, "gender" | "plural"> {
  const gender = code.replace("p", "");
  return {
    gender: gender === "m" || gender === "f" ? gender : undefined,
    plural: code.endsWith("p") || undefined,
  };
}

/** Reads a row in the columns of `data/`, which the pages, the album and the daily schedule keep. */
export function parseEntry(cells: readonly string[]): WordEntry {
  const [word = "", partOfSpeech, theme, clue, picture, gender, , translation, determiner] = cells.map(
    (cell) => cell || undefined,
  );
  return {
    word,
    clue,
    theme,
    picture,
    ...parseGender(gender),
    determiner,
    translation,
    partOfSpeech: partOfSpeech as PartOfSpeech | undefined,
  };
}

export function parseLevel(text: string, level?: CuratedLevel): WordEntry[] {
  return rowsOf(text).map((cells) => ({ ...parseEntry(cells), level }));
}

/** Every word of these levels without its clue, in alphabetical order, from one file a level. */
export async function loadListings(
  read: ReadWordFile,
  language: Language,
  levels: readonly CuratedLevel[],
): Promise<Listing[]> {
  const lists = levels.map(async (level) =>
    rowsOf(await read(`${language}-${level}`)).map(([word = "", page, theme, picture, first]) => ({
      word,
      level,
      page: Number(page),
      theme: theme || undefined,
      picture: picture || undefined,
      isFirst: Boolean(first),
    })),
  );
  return (await Promise.all(lists)).flat();
}

/** The words of these levels that a game may deal when this theme, or none, is chosen. */
export async function loadLevels(
  read: ReadWordFile,
  language: Language,
  levels: readonly CuratedLevel[],
  chosenTheme?: string,
): Promise<Listing[]> {
  return (await loadListings(read, language, levels)).filter(({ theme }) => isDealt(theme, chosenTheme));
}

export async function loadPage(
  read: ReadWordFile,
  language: Language,
  level: CuratedLevel,
  page: number,
): Promise<WordEntry[]> {
  return parseLevel(await read(`${language}-${level}-${page}`), level);
}

/** The whole entries of these words, in the same order. Only the pages that hold them are read. */
export async function loadEntries(
  read: ReadWordFile,
  language: Language,
  listings: readonly Listing[],
): Promise<WordEntry[]> {
  const onePerPage = new Map(listings.map((listing) => [`${listing.level}-${listing.page}`, listing]));
  const pages = [...onePerPage.values()].map(({ level, page }) => loadPage(read, language, level, page));
  const entries = new Map((await Promise.all(pages)).flat().map((entry) => [entry.word, entry]));
  // A page cached from another release may lack a word, which is then played without its clue.
  return listings.map(({ word, level }) => entries.get(word) ?? { word, level });
}
