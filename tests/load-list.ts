import { readFileSync } from "node:fs";
import fc from "fast-check";
import { withArticle } from "../src/core/word.js";
import { type ExtractOptions, extractEntries } from "../src/lists/entries.js";
import { decodeText } from "../src/lists/formats/encoding.js";
import { findColumns } from "../src/lists/layout/columns.js";
import { type ReadOptions, readSheets } from "../src/lists/read.js";

export function listFixture(name: string): Uint8Array {
  return readFileSync(new URL(`fixtures/lists/${name}`, import.meta.url));
}

export async function sheetOf(input: string | Uint8Array, options?: ReadOptions) {
  const read = await readSheets(input, decodeText, options);
  if (!read.ok) throw new Error(read.problem);
  return read.value[0];
}

/** Reads a list as the front ends do. `rows` writes each entry as `un lapin|clue|group`. */
export async function loadList(input: string | Uint8Array, options: ExtractOptions & ReadOptions = {}) {
  const sheet = await sheetOf(input, options);
  const columns = findColumns(sheet, options.language ?? "fr");
  const extraction = extractEntries(sheet, columns, options);
  const rows = extraction.entries.map(({ article, word, clue, group }) =>
    [withArticle(article, word), clue, group].join("|").replace(/\|+$/, ""),
  );
  return { ...extraction, sheet, columns, rows };
}

const PIECES = [
  ..." _,;:\"'’()[]«»=+-@/|#•.\t\n\u00A0\u0301\u200B\u001Ba1éœ😀",
  ...["le ", "l'", "il ", "se ", "de ", "un", "chat", "Mot", "Indice", "Groupe", "Semaine 1", " : ", "- "],
  ...["#html:true", "sep=", "<b>", "```"],
];

/** Text made of everything that the readers give a meaning to. */
export const awkwardText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });
