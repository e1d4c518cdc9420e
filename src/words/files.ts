import type { Language } from "../core/language.js";

/** Gives the text of a built word file. The terminal reads it from disk, the page from the network. */
export type ReadWordFile = (name: WordFileName) => Promise<string>;

/** Each curated word is in exactly one of these. */
export const CURATED_LEVELS = ["easy", "medium", "hard"] as const;
/** `first` is a part of `easy`. */
export const LEVELS = ["first", ...CURATED_LEVELS, "dictionary"] as const;

export type CuratedLevel = (typeof CURATED_LEVELS)[number];
export type Level = (typeof LEVELS)[number];

type Contents = "catalog" | "album" | "daily" | CuratedLevel | `${CuratedLevel | "dictionary"}-${number}`;

/** docs/words.md says what each file holds. */
export type WordFileName =
  | `${Language}-${Contents}`
  | `fr-sounds-${CuratedLevel}`
  | `${"pictures" | "rare-pictures"}-${number}`
  | `pictures-${"tiles" | "sounds" | "lesson"}`;

/** Where a word file is, from the root of the page. It is gzipped, under a name that no host will unzip. */
export function wordFilePath(name: WordFileName): string {
  return `words/${name}.bin`;
}

/** The module of `pendu/words` that holds a word file. A level's pages go together: a program wants them all. */
export function moduleOf(name: WordFileName): string {
  return name.replace(/-(easy|medium|hard)-\d+$/, "-$1");
}

/** The rows of tab-separated text, without its header. */
export function rowsOf(text: string): string[][] {
  return text
    .split(/\r?\n/)
    .slice(1)
    .filter((line) => line !== "")
    .map((line) => line.split("\t"));
}

/** The text that `rowsOf` reads back. Built files have an empty header. */
export function textOf(rows: readonly (readonly (string | number | undefined)[])[]): string {
  return rows.map((row) => `\n${row.join("\t").trimEnd()}`).join("");
}
