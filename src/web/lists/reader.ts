import { proxy, wrap } from "comlink";
import type { Language } from "../../core/language.js";
import type { Result } from "../../core/result.js";
import type { ListEntry } from "../../lists/entries.js";
import { decodeText } from "../../lists/formats/encoding.js";
import type { FileProblem } from "../../lists/limits.js";
import type { Choice, Reader, Reading } from "./reader-worker.js";
import ReaderWorker from "./reader-worker.js?worker&inline";

/** Files are read in a worker, so that even a whole dictionary does not freeze the page. */
const reader = wrap<Reader>(new ReaderWorker());

interface Source {
  readonly listId: string;
  readonly reading: Reading;
  /** As the file gave them. A list with any others holds corrections. */
  readonly entries: readonly ListEntry[];
}

/** The list made from the file that the worker holds. Only that list's columns can be chosen again. */
let source: Source | undefined;

export function openSource(input: File | string): Promise<Result<undefined, FileProblem>> {
  source = undefined;
  return reader.open(input, proxy(decodeText));
}

export async function understand(listId: string, choice: Choice, language: Language): Promise<Source> {
  const { reading, entriesJson } = await reader.understand(choice, language);
  source = { listId, reading, entries: JSON.parse(entriesJson) };
  return source;
}

export function sourceOf(listId: string): Source | undefined {
  return source?.listId === listId ? source : undefined;
}
