import type { Language } from "../core/language.js";

/** Gives the text of a built word file. The terminal reads it from disk, the page from the network. */
export type ReadWordFile = (name: WordFileName) => Promise<string>;

export const CURATED_LEVELS = ["easy", "medium", "hard"] as const;
export const LEVELS = [...CURATED_LEVELS, "dictionary"] as const;

export type CuratedLevel = (typeof CURATED_LEVELS)[number];
export type Level = (typeof LEVELS)[number];

export type WordFileName = `${Language}-${CuratedLevel | "catalog" | "daily" | `dictionary-${number}`}`;

/** Where a word file is, from the root of the page. It is gzipped, under a name that no host will unzip. */
export function wordFilePath(name: WordFileName): string {
  return `words/${name}.bin`;
}

/** The rows of tab-separated text, without its header. */
export function rowsOf(text: string): string[][] {
  return text
    .split(/\r?\n/)
    .slice(1)
    .filter((line) => line !== "")
    .map((line) => line.split("\t"));
}
