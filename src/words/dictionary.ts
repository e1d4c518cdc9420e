import type { Language } from "../core/language.js";
import { loadCatalog } from "./catalog.js";
import type { ReadWordFile } from "./files.js";
import { unpackWords } from "./front-coding.js";

/** The dictionary's words of one length. Unpacking them all would slow every start tenfold. */
export async function loadBlock(read: ReadWordFile, language: Language, length: number): Promise<string[]> {
  return unpackWords(await read(`${language}-dictionary-${length}`));
}

/** Every word of the dictionary, or only those with `length` blanks. */
export async function loadDictionary(
  read: ReadWordFile,
  language: Language,
  length?: number,
): Promise<string[]> {
  const { blocks } = await loadCatalog(read, language);
  const wanted = blocks.filter((block) => length === undefined || block.length === length);
  const lists = await Promise.all(wanted.map((block) => loadBlock(read, language, block.length)));
  // `flat` takes many times longer on so many words.
  return ([] as string[]).concat(...lists);
}
