import type { Language } from "../core/language.js";
import { wordKey } from "../core/letters.js";
import type { Level, ReadWordFile } from "./files.js";

/** How many words each level has. Those of `first` are counted in `easy` too. */
export type Counts = Readonly<Record<Exclude<Level, "dictionary">, number>>;

export interface Theme {
  readonly id: string;
  readonly name: string;
  /** One emoji. */
  readonly picture: string;
  readonly counts: Counts;
  /** How many of its words have a picture, at any level. */
  readonly pictured: number;
}

/** What a language offers, known without loading any of its words. */
export interface Catalog {
  /** In the order of a level's pages. */
  readonly themes: readonly Theme[];
  /** The words with no theme, which come last in the pages. */
  readonly unthemed: Counts;
  /** The dictionary's blocks, one for each number of blanks. */
  readonly blocks: readonly { readonly length: number; readonly count: number }[];
  /** Every character that each level uses. */
  readonly characters: Readonly<Record<Level, string>>;
}

/** With fewer words than this, a theme would repeat itself at once. */
const MIN_THEME_SIZE = 10;

/** « dans », « avec », « mais »: learnt by heart, and no fun to guess among nouns. */
export const SIGHT_WORDS = "mots-outils";

/** Whether the words of a theme come up. With no theme chosen, all do but the sight words. */
export function isDealt(theme: string | undefined, chosenTheme?: string): boolean {
  return chosenTheme ? theme === chosenTheme : theme !== SIGHT_WORDS;
}

export async function loadCatalog(read: ReadWordFile, language: Language): Promise<Catalog> {
  return JSON.parse(await read(`${language}-catalog`));
}

/** Takes a theme's id or its name, whatever the case and accents. */
export function findTheme({ themes }: Catalog, wanted: string): Theme | undefined {
  const key = wordKey(wanted, "fold");
  return themes.find(({ id, name }) => wordKey(id, "fold") === key || wordKey(name, "fold") === key);
}

/** How many words a theme has at a level, or at all of them. The dictionary has no themes. */
export function themeSize({ counts }: Theme, level?: Level): number {
  if (level === "dictionary") return 0;
  return level ? counts[level] : counts.easy + counts.medium + counts.hard;
}

export function hasEnoughWords(theme: Theme, level?: Level): boolean {
  return themeSize(theme, level) >= MIN_THEME_SIZE;
}

/**
 * The themes to offer a player at a level. A curated level has them all, since `fitSelection` widens a small one.
 * First words are never widened: the other levels are too hard for those who choose them.
 */
export function themesAt({ themes }: Catalog, level?: Level): Theme[] {
  const canWiden = level !== "first" && level !== "dictionary";
  return themes.filter((theme) => canWiden || hasEnoughWords(theme, level));
}

export function sortedByName(themes: readonly Theme[], language: Language): Theme[] {
  return [...themes].sort((first, second) => first.name.localeCompare(second.name, language));
}
