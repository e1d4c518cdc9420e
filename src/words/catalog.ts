import type { Language } from "../core/language.js";
import type { CuratedLevel, ReadWordFile } from "./files.js";

export interface Theme {
  readonly id: string;
  readonly name: string;
  /** How many of its words each level has. */
  readonly counts: Readonly<Record<CuratedLevel, number>>;
}

/** What a language offers, known without loading any of its words. */
export interface Catalog {
  readonly themes: readonly Theme[];
  /** The dictionary's blocks, one for each number of blanks. */
  readonly blocks: readonly { readonly length: number; readonly count: number }[];
  /** Every character that the dictionary uses. */
  readonly characters: string;
}

export async function loadCatalog(read: ReadWordFile, language: Language): Promise<Catalog> {
  return JSON.parse(await read(`${language}-catalog`));
}

export function themeSize({ counts }: Theme): number {
  return counts.easy + counts.medium + counts.hard;
}
