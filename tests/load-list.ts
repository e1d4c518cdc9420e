import { readFileSync } from "node:fs";
import fc from "fast-check";
import { withArticle } from "../src/core/word.js";
import type { Choices } from "../src/lists/choices.js";
import { decodeText } from "../src/lists/formats/encoding.js";
import { readList } from "../src/lists/read.js";

export function listFixture(name: string): Uint8Array {
  return readFileSync(new URL(`fixtures/lists/${name}`, import.meta.url));
}

export function tryList(input: string | Uint8Array, choices: Partial<Choices> = {}) {
  return readList(input, decodeText, { language: "fr", ...choices });
}

/**
 * Reads a list with the very call of the page's worker. `rows` writes each entry that would be played as
 * `un lapin|clue|group`, and `doubts` each other as `text|doubt`. `asked` names the ways that the user must choose from.
 */
export async function loadList(input: string | Uint8Array, choices: Partial<Choices> = {}) {
  const read = await tryList(input, choices);
  if (!read.ok) throw new Error(read.problem);
  const { entries, reading, alternatives } = read.value;
  const write = ({ article, word }, ...rest) =>
    [withArticle(article, word), ...rest].join("|").replace(/\|+$/, "");
  return {
    ...reading,
    alternatives,
    entries,
    rows: entries.filter(({ doubt }) => !doubt).map((entry) => write(entry, entry.clue, entry.group)),
    doubts: entries.filter(({ doubt }) => doubt).map((entry) => write(entry, entry.doubt)),
    asked: alternatives.map(({ column, choices }) => column?.index ?? choices.layout ?? choices.encoding),
  };
}

const PIECES = [
  ..." _,;:\"'’()[]«»=+-@/|#•.\t\n\u00A0\u0301\u200B\u001Ba1éœ😀",
  ...["le ", "l'", "il ", "se ", "de ", "un", "chat", "Mot", "Indice", "Groupe", "Semaine 1", " : ", "- "],
  ...["#html:true", "sep=", "<b>", "</b>", "&amp;", "```"],
];

/** Text made of everything that the readers give a meaning to. */
export const awkwardText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });
