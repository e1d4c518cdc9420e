import type { Language } from "../core/language.js";
import type { Entry } from "../core/word.js";
import { type CuratedLevel, type Level, type ReadWordFile, rowsOf } from "./files.js";

export const PARTS_OF_SPEECH = ["noun", "verb", "adjective", "adverb"] as const;

export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** An entry, with what only the built-in words have. Its theme is an id. */
export interface WordEntry extends Entry {
  readonly level?: Level;
  readonly partOfSpeech?: PartOfSpeech;
}

export function parseLevel(text: string, level: CuratedLevel): WordEntry[] {
  return rowsOf(text).map(([word = "", partOfSpeech, theme, clue]) => ({
    word,
    clue: clue || undefined,
    theme: theme || undefined,
    level,
    partOfSpeech: partOfSpeech as PartOfSpeech,
  }));
}

export async function loadLevels(
  read: ReadWordFile,
  language: Language,
  levels: readonly CuratedLevel[],
): Promise<WordEntry[]> {
  const lists = levels.map(async (level) => parseLevel(await read(`${language}-${level}`), level));
  return (await Promise.all(lists)).flat();
}
