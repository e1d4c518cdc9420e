import type { WordLanguage } from "../core/language.js";
import { type Accents, keyboard } from "../core/letters.js";
import { type Catalog, isDealt, loadCatalog } from "./catalog.js";
import { loadBlock } from "./dictionary.js";
import type { CuratedLevel, ReadWordFile } from "./files.js";
import { loadPage, PAGE_SIZE, type WordEntry } from "./levels.js";
import { completeWords, findWords, isBySound, levelsOf, type Selection } from "./selection.js";

/** Words to deal from, which need not all be in memory. */
export interface Deck {
  readonly size: number;
  keys(accents: Accents): string[];
  /** The entry at an index below `size`, ready to show: its theme is a name. */
  draw(index: number): Promise<WordEntry>;
}

/** Some of a deck's words, and how to load one of them. */
interface Pile {
  readonly size: number;
  load(index: number): Promise<WordEntry | undefined>;
}

export function listDeck(entries: readonly WordEntry[], language?: WordLanguage): Deck {
  const words = entries.map(({ word }) => word);
  return {
    size: entries.length,
    keys: (accents) => keyboard(words, accents, language),
    draw: async (index) => entries[index] as WordEntry,
  };
}

/** Loads only the file that holds the word drawn, and a level's index if the selection has a filter. */
export async function builtInDeck(read: ReadWordFile, selection: Selection): Promise<Deck> {
  const { language, level } = selection;
  const catalog = await loadCatalog(read, language);
  const piles = await pilesOf(read, catalog, selection);
  const characters = (level ? [level] : levelsOf()).flatMap((each) => [...catalog.characters[each]]);
  return {
    size: piles.reduce((sum, { size }) => sum + size, 0),
    keys: (accents) => keyboard(characters, accents, language),
    async draw(index: number): Promise<WordEntry> {
      const entry = await loadAt(piles, index);
      if (!entry) throw new RangeError(`the deck has no word at ${index}`);
      return { ...entry, theme: catalog.themes.find(({ id }) => id === entry.theme)?.name };
    },
  };
}

async function loadAt(piles: readonly Pile[], index: number): Promise<WordEntry | undefined> {
  let rest = index;
  for (const pile of piles) {
    if (rest < pile.size) return pile.load(rest);
    rest -= pile.size;
  }
  return undefined;
}

async function pilesOf(read: ReadWordFile, catalog: Catalog, selection: Selection): Promise<Pile[]> {
  const { language, level, theme, length, letters, pictured } = selection;
  const isFiltered = letters || pictured || isBySound(selection);
  if (level === "dictionary" && !theme && !isFiltered) {
    return catalog.blocks
      .filter((block) => length === undefined || block.length === length)
      .map((block) => ({
        size: block.count,
        load: async (index) => ({ word: (await loadBlock(read, language, block.length))[index] as string }),
      }));
  }
  if (length === undefined && !isFiltered) {
    return levelsOf(level).flatMap((curated) => themePiles(read, catalog, curated, selection));
  }
  const words = await findWords(read, selection);
  const load: Pile["load"] = async (index) =>
    (await completeWords(read, selection, words.slice(index, index + 1)))[0];
  return [{ size: words.length, load }];
}

/** Pages hold a level theme by theme, each with its first words in front, so the counts locate any word. */
function themePiles(
  read: ReadWordFile,
  catalog: Catalog,
  curated: CuratedLevel,
  selection: Selection,
): Pile[] {
  const { language, level = curated, theme } = selection;
  let end = 0;
  return [...catalog.themes, { id: undefined, counts: catalog.unthemed }].flatMap(({ id, counts }) => {
    const start = end;
    end += counts[curated];
    if (!isDealt(id, theme)) return [];
    return {
      size: counts[level === "first" ? level : curated],
      async load(index: number): Promise<WordEntry | undefined> {
        const page = await loadPage(read, language, curated, Math.floor((start + index) / PAGE_SIZE));
        const entry = page[(start + index) % PAGE_SIZE];
        return entry && { ...entry, level };
      },
    };
  });
}
