import type { Language } from "../core/language.js";
import { seededDice } from "../core/random.js";
import { spellingKey } from "../core/word.js";
import { loadCatalog, sortedByName, type Theme } from "./catalog.js";
import type { ReadWordFile } from "./files.js";
import { parseLevel, type WordEntry } from "./levels.js";
import { type Candidate, completeWords, findWords, type Selection } from "./selection.js";

export interface AlbumGroup {
  /** Absent from the last group, which holds the words with no theme. */
  readonly theme?: Theme;
  /** Each has its picture and gender, but no clue. */
  readonly entries: readonly WordEntry[];
}

/** The pictured words by theme. No group is empty. */
export async function loadAlbum(read: ReadWordFile, language: Language): Promise<AlbumGroup[]> {
  const [{ themes }, text] = await Promise.all([loadCatalog(read, language), read(`${language}-album`)]);
  const pictured = parseLevel(text);
  return [...sortedByName(themes, language), undefined]
    .map((theme) => ({ theme, entries: pictured.filter((entry) => entry.theme === theme?.id) }))
    .filter(({ entries }) => entries.length > 0);
}

export interface AlbumPage extends AlbumGroup {
  readonly found: readonly WordEntry[];
}

/** One player's album, given the spelling keys of the words they have found. The fullest pages come first. */
export function fillAlbum(groups: readonly AlbumGroup[], keys: ReadonlySet<string>): AlbumPage[] {
  return groups
    .map((group) => ({ ...group, found: group.entries.filter(({ word }) => keys.has(spellingKey(word))) }))
    .sort((first, second) => second.found.length - first.found.length);
}

interface PastGame {
  readonly word: string;
  readonly language: string;
  readonly mode: string;
  readonly won: boolean;
}

/** How much likelier a picture is to come up while the album lacks it. */
const NEW_PICTURE_WEIGHT = 3;

/** The words that have not come up since the last time that all of them had. */
function notYetPlayed(words: readonly Candidate[], games: readonly PastGame[]): Candidate[] {
  const all = words.map(({ word }) => word);
  let left = new Set(all);
  for (const { word, mode } of games) {
    if (mode === "classic" && left.delete(word) && left.size === 0) left = new Set(all);
  }
  return words.filter(({ word }) => left.has(word));
}

/**
 * The next word for a player with this history, which leans towards the pictures that they have not collected.
 * None comes twice until all have come. The dictionary has no pictures, and is left to its deck.
 */
export async function chooseWord(
  read: ReadWordFile,
  selection: Selection,
  history: readonly PastGame[],
  seed: string,
): Promise<WordEntry | undefined> {
  const { language, level } = selection;
  if (level === "dictionary") return undefined;
  const games = history.filter((record) => record.language === language);
  const collected = new Set(games.filter(({ won }) => won).map(({ word }) => word));
  const [words, { themes }] = await Promise.all([findWords(read, selection), loadCatalog(read, language)]);
  const tickets = notYetPlayed(words, games).flatMap((candidate) => {
    const isNewPicture = "picture" in candidate && candidate.picture && !collected.has(candidate.word);
    return Array<Candidate>(isNewPicture ? NEW_PICTURE_WEIGHT : 1).fill(candidate);
  });
  if (tickets.length === 0) return undefined;
  const drawn = seededDice(seed)(tickets.length);
  const [entry] = await completeWords(read, selection, tickets.slice(drawn, drawn + 1));
  return entry && { ...entry, theme: themes.find(({ id }) => id === entry.theme)?.name };
}
