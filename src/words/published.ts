import type { WordEntry } from "./levels.js";

/** The fields that `pendu words --json` and `pendu/words` promise, in their order. */
const FIELDS = [
  "word",
  "article",
  "clue",
  "theme",
  "group",
  "picture",
  "gender",
  "plural",
  "level",
  "partOfSpeech",
];

/** An entry as other programs get it: a field with no value is left out. */
export function publish(entry: WordEntry): WordEntry {
  const published: Record<string, unknown> = {};
  for (const field of FIELDS) {
    const value = entry[field as keyof WordEntry];
    if (value) published[field] = value;
  }
  return published as unknown as WordEntry;
}
