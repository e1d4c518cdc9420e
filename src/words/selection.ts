import type { Language } from "../core/language.js";
import { type Accents, keyboard } from "../core/letters.js";
import { lengthOf } from "../core/word.js";
import { loadCatalog } from "./catalog.js";
import { loadBlock, loadDictionary } from "./dictionary.js";
import { CURATED_LEVELS, type Level, type ReadWordFile } from "./files.js";
import { loadLevels, type WordEntry } from "./levels.js";

/** Some of the built-in words. With no level, every curated word that fits. */
export interface Selection {
  readonly language: Language;
  readonly level?: Level;
  readonly theme?: string;
  readonly length?: number;
}

/** Words to deal from, which need not all be in memory. */
export interface Deck {
  readonly size: number;
  keys(accents: Accents): string[];
  /** The entry at an index below `size`, ready to show: its theme is a name. */
  draw(index: number): Promise<WordEntry>;
}

export function ofLength<Item extends WordEntry>(entries: readonly Item[], length?: number): readonly Item[] {
  return length === undefined ? entries : entries.filter(({ word }) => lengthOf(word) === length);
}

export async function selectWords(read: ReadWordFile, selection: Selection): Promise<readonly WordEntry[]> {
  const { language, level, theme, length } = selection;
  if (level === "dictionary") {
    return (await loadDictionary(read, language, length)).map((word) => ({ word, level }));
  }
  const entries = await loadLevels(read, language, level ? [level] : CURATED_LEVELS);
  return ofLength(theme ? entries.filter((entry) => entry.theme === theme) : entries, length);
}

export function listDeck(entries: readonly WordEntry[]): Deck {
  const words = entries.map(({ word }) => word);
  return {
    size: entries.length,
    keys: (accents) => keyboard(words, accents),
    draw: async (index) => entries[index] as WordEntry,
  };
}

export async function builtInDeck(read: ReadWordFile, selection: Selection): Promise<Deck> {
  if (selection.level === "dictionary") return dictionaryDeck(read, selection);
  const [entries, { themes }] = await Promise.all([
    selectWords(read, selection),
    loadCatalog(read, selection.language),
  ]);
  const names = new Map(themes.map(({ id, name }) => [id, name]));
  return listDeck(entries.map((entry) => ({ ...entry, theme: names.get(entry.theme ?? "") })));
}

/** Unpacks only the block that holds the word drawn. */
async function dictionaryDeck(read: ReadWordFile, { language, length }: Selection): Promise<Deck> {
  const catalog = await loadCatalog(read, language);
  const blocks = catalog.blocks.filter((block) => length === undefined || block.length === length);
  return {
    size: blocks.reduce((sum, { count }) => sum + count, 0),
    keys: (accents) => keyboard([catalog.characters], accents),
    async draw(index: number): Promise<WordEntry> {
      let rest = index;
      for (const block of blocks) {
        if (rest < block.count)
          return { word: (await loadBlock(read, language, block.length))[rest] as string };
        rest -= block.count;
      }
      throw new RangeError(`the dictionary has no word at ${index}`);
    },
  };
}
