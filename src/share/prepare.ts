import { type Entry, spellingKey } from "../core/word.js";
import { entryOf } from "../storage/schemas.js";
import type { ReadWordFile } from "../words/files.js";
import {
  type Candidate,
  completeWords,
  drawCandidates,
  findWords,
  type Selection,
} from "../words/selection.js";

/** Built-in words as entries of a teacher's list. Their theme is an id, which no pupil should read. */
export async function listEntries(
  read: ReadWordFile,
  selection: Selection,
  words: Candidate[],
): Promise<Entry[]> {
  const entries = await completeWords(read, selection, words);
  return entries.map((entry) => entryOf({ ...entry, theme: undefined }));
}

/**
 * A selected word to put in place of one that a teacher rejects, if any is left that is not among `unwanted`.
 * It spells the lesson's sound in the same way if it can, so that the list goes on covering every spelling.
 */
export async function anotherWord(
  read: ReadWordFile,
  selection: Selection,
  rejected: string,
  unwanted: readonly string[],
  seed: string,
): Promise<Entry | undefined> {
  const all = await findWords(read, selection);
  const keys = new Set([rejected, ...unwanted].map(spellingKey));
  const free = all.filter(({ word }) => !keys.has(spellingKey(word)));
  const before = all.find(({ word }) => word === rejected);
  const alike = free.filter(({ spelling }) => spelling === before?.spelling);
  return (await listEntries(read, selection, drawCandidates(alike.length > 0 ? alike : free, 1, seed)))[0];
}
