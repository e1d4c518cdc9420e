import { proxy, wrap } from "comlink";
import { strFromU8, strToU8 } from "fflate";
import { ok, type Result } from "../../core/result.js";
import type { Choices } from "../../lists/choices.js";
import { decodeText } from "../../lists/formats/encoding.js";
import type { FileProblem } from "../../lists/limits.js";
import type { ReadList } from "../../lists/read.js";
import { loadSource, saveSource } from "../../storage/list-work.js";
import type { Vault } from "../../storage/vault.js";
import type { Read } from "./reader-worker.js";
import ReaderWorker from "./reader-worker.js?worker&inline";

/** A file or a pasted text, and what came of reading it with these choices. */
export interface Understood extends ReadList {
  readonly input: Uint8Array | string;
  readonly choices: Choices;
}

/** A larger file is not stored beside its list: its reading can be changed only until the page is reloaded. */
const MAX_KEPT_BYTES = 5_000_000;

/** Files are read in a worker, so that even a whole dictionary does not freeze the page. */
const readInWorker = wrap<Read>(new ReaderWorker());

let latest: { readonly listId: string; readonly understood: Understood } | undefined;

export async function read(
  input: Understood["input"],
  choices: Choices,
): Promise<Result<Understood, FileProblem>> {
  const result = await readInWorker(input, proxy(decodeText), choices);
  return result.ok ? ok({ input, choices, ...JSON.parse(result.value) }) : result;
}

export async function keepSource(vault: Vault, listId: string, understood: Understood): Promise<void> {
  const { input, choices } = understood;
  latest = { listId, understood };
  if (input.length > MAX_KEPT_BYTES) return;
  const isFile = typeof input !== "string";
  await saveSource(vault, listId, {
    content: isFile ? btoa(strFromU8(input, true)) : input,
    isFile,
    choices,
  });
}

/** Nothing for a list that came from no file, or when the file cannot be read again. */
export async function recallSource(vault: Vault, listId: string): Promise<Understood | undefined> {
  const source = await loadSource(vault, listId);
  const known = latest?.listId === listId ? latest.understood : undefined;
  if (!source || source.choices === known?.choices) return known;
  const result = await read(
    source.isFile ? strToU8(atob(source.content), true) : source.content,
    source.choices,
  );
  return result.ok ? result.value : undefined;
}
