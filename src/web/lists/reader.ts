import { wrap } from "comlink";
import type { Language } from "../../core/language.js";
import type { Result } from "../../core/result.js";
import type { ListEntry } from "../../lists/entries.js";
import type { FileProblem } from "../../lists/sheet.js";
import type { Choice, Reader, Reading } from "./reader-worker.js";
import ReaderWorker from "./reader-worker.js?worker&inline";

/** Files are read in a worker, so that even a whole dictionary does not freeze the page. */
const reader = wrap<Reader>(new ReaderWorker());

/** The list made from the file that the worker holds. Only that list's columns can be chosen again. */
let source: { readonly listId: string; readonly reading: Reading } | undefined;

export function openSource(input: File | string): Promise<Result<undefined, FileProblem>> {
  source = undefined;
  return reader.open(input);
}

export async function understand(
  listId: string,
  choice: Choice,
  language: Language,
): Promise<{ reading: Reading; entries: ListEntry[] }> {
  const { reading, entriesJson } = await reader.understand(choice, language);
  source = { listId, reading };
  return { reading, entries: JSON.parse(entriesJson) };
}

export function readingOf(listId: string): Reading | undefined {
  return source?.listId === listId ? source.reading : undefined;
}
