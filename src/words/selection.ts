import type { Language } from "../core/language.js";
import { seededDice } from "../core/random.js";
import { type Entry, lengthOf, spellingKey } from "../core/word.js";
import { hasEnoughWords, loadCatalog, themesAt } from "./catalog.js";
import { loadDictionary } from "./dictionary.js";
import { CURATED_LEVELS, type CuratedLevel, type Level, type ReadWordFile } from "./files.js";
import { type Listing, loadEntries, loadLevels, type WordEntry } from "./levels.js";
import type { Sounded, SoundFilter } from "./sounds/choose.js";

/** What a word must be like, whether it is built in or from a user's list. */
export interface Filter {
  /** The number of blanks. */
  readonly length?: number;
  /** Text that the spelling holds, in either case but with the same accents: « ai » is not in « maïs ». */
  readonly letters?: string;
  readonly pictured?: boolean;
}

/** Some of the built-in words. With no level, every curated word that fits. */
export interface Selection extends Filter, SoundFilter {
  readonly language: Language;
  readonly level?: Level;
  readonly theme?: string;
}

export function filterWords<Item extends Entry>(
  entries: readonly Item[],
  { length, letters, pictured }: Filter,
): Item[] {
  const wanted = letters?.normalize("NFC").toLowerCase().replaceAll("’", "'");
  // « cœur » holds both « œ » and the « eu » that the board shows, but « coefficient » holds no « œ ».
  const holds = (word: string, text: string): boolean =>
    word.toLowerCase().includes(text) || spellingKey(word).includes(text);
  return entries.filter(
    ({ word, picture }) =>
      (!pictured || picture) &&
      (!wanted || holds(word, wanted)) &&
      (length === undefined || lengthOf(word) === length),
  );
}

/** Up to `count` items, none twice: the same ones for the same seed. */
export function drawFrom<Item>(items: readonly Item[], count: number, seed: string): Item[] {
  const roll = seededDice(seed);
  const pile = [...items];
  return Array.from({ length: Math.min(count, items.length) }, () => {
    const index = roll(pile.length);
    const drawn = pile[index] as Item;
    pile[index] = pile.at(-1) as Item;
    pile.pop();
    return drawn;
  });
}

/** The level of a command or a program that names none: a theme takes its words from all of them. */
export function defaultLevel(theme?: string): Level | undefined {
  return theme ? undefined : "easy";
}

/**
 * The selection to play for a player's remembered choices, which can so stay as they are. A theme with too few
 * words at this level takes those of every level; one that is not on offer here gives way to the whole level.
 */
export async function fitSelection(read: ReadWordFile, selection: Selection): Promise<Selection> {
  const offered = themesAt(await loadCatalog(read, selection.language), selection.level);
  const theme = offered.find(({ id }) => id === selection.theme);
  if (!theme) return { ...selection, theme: undefined };
  return hasEnoughWords(theme, selection.level) ? selection : { ...selection, level: undefined };
}

/** The levels whose files hold the words of this one. */
export function levelsOf(level?: Level): readonly CuratedLevel[] {
  if (level === "dictionary") return [];
  return level ? [level === "first" ? "easy" : level] : CURATED_LEVELS;
}

/** A selected word whose clue has not been loaded. One from the dictionary has none. */
export type Candidate = Sounded & (Listing | { readonly word: string; readonly level: "dictionary" });

export function isBySound({ sound, taught }: { sound?: string; taught?: unknown }): boolean {
  return sound !== undefined || taught !== undefined;
}

/** The selected words without their clues, which is all that a lexicon or a count needs. */
export async function findWords(read: ReadWordFile, selection: Selection): Promise<Candidate[]> {
  const { language, level, theme, length, letters, pictured } = selection;
  if (level === "dictionary") {
    const words =
      theme || pictured || isBySound(selection) ? [] : await loadDictionary(read, language, length);
    return filterWords(
      words.map((word) => ({ word, level })),
      { letters },
    );
  }
  const listings = (await loadLevels(read, language, levelsOf(level), theme)).filter(
    ({ isFirst }) => level !== "first" || isFirst,
  );
  const words = filterWords(listings, selection);
  if (!isBySound(selection)) return words;
  if (language !== "fr") return [];
  // On demand, since an ordinary game has no use for it.
  const { chooseBySound } = await import("./sounds/choose.js");
  return (await chooseBySound(read, levelsOf(level), words, selection)).chosen;
}

/** The whole entries of words that `findWords` gave for this selection. */
export async function completeWords(
  read: ReadWordFile,
  { language, level }: Selection,
  words: Candidate[],
): Promise<WordEntry[]> {
  if (level === "dictionary") return words;
  const entries = await loadEntries(read, language, words as Listing[]);
  return entries.map((entry, index) => {
    const colours = words[index]?.colours;
    return { ...entry, ...(level === "first" && { level }), ...(colours && { colours }) };
  });
}

/**
 * Like `drawFrom`, unless the words were chosen by how they are read. Those are for children who cannot read a clue,
 * so pictured ones come first; and the places are shared among a sound's spellings, so that o, au and eau all come up.
 */
export function drawCandidates(words: readonly Candidate[], count: number, seed: string): Candidate[] {
  if (!words[0]?.colours) return drawFrom(words, count, seed);
  const hasPicture = (word: Candidate): number => Number("picture" in word && word.picture !== undefined);
  const shuffled = drawFrom(words, words.length, seed).sort(
    (one, other) => hasPicture(other) - hasPicture(one),
  );
  // Each spelling has one word in each turn. Irregular ones wait until no other is left.
  const turns = new Map<string | undefined, number>([[undefined, words.length]]);
  const queue = shuffled.map((word) => {
    const turn = turns.get(word.spelling) ?? 0;
    turns.set(word.spelling, turn + 1);
    return { word, turn };
  });
  return queue
    .sort((one, other) => one.turn - other.turn)
    .slice(0, count)
    .map(({ word }) => word);
}

/** Every selected word with its clue. A whole level is many small files: prefer `findWords` or `drawWords`. */
export async function selectWords(read: ReadWordFile, selection: Selection): Promise<WordEntry[]> {
  return completeWords(read, selection, await findWords(read, selection));
}

/** Up to `count` of the selected words with their clues: the same ones for the same seed and release. */
export async function drawWords(
  read: ReadWordFile,
  selection: Selection,
  count: number,
  seed: string,
): Promise<WordEntry[]> {
  return completeWords(read, selection, drawCandidates(await findWords(read, selection), count, seed));
}
