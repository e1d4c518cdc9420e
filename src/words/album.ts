import type { Language } from "../core/language.js";
import { spellingKey } from "../core/word.js";
import { loadCatalog, sortedByName, type Theme } from "./catalog.js";
import type { ReadWordFile } from "./files.js";
import { parseLevel, type WordEntry } from "./levels.js";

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
