import { type Entry, spellingKey } from "../core/word.js";
import { entryOf } from "../storage/schemas.js";
import type { ReadWordFile } from "../words/files.js";
import { type Candidate, completeWords, drawFrom, findWords, type Selection } from "../words/selection.js";

/** Built-in words as entries of a teacher's list. Their theme is an id, which no pupil should read. */
export async function listEntries(
  read: ReadWordFile,
  selection: Selection,
  words: Candidate[],
): Promise<Entry[]> {
  const entries = await completeWords(read, selection, words);
  return entries.map((entry) => entryOf({ ...entry, theme: undefined }));
}

/** One of the selected words that is not among `taken`, if any is left. */
export async function anotherWord(
  read: ReadWordFile,
  selection: Selection,
  taken: readonly Entry[],
  seed: string,
): Promise<Entry | undefined> {
  const spellings = new Set(taken.map(({ word }) => spellingKey(word)));
  const free = (await findWords(read, selection)).filter(({ word }) => !spellings.has(spellingKey(word)));
  return (await listEntries(read, selection, drawFrom(free, 1, seed)))[0];
}
