import { expose } from "comlink";
import { ok, type Result } from "../../core/result.js";
import type { Decoder } from "../../lists/formats/encoding.js";
import type { FileProblem } from "../../lists/limits.js";
import { readSheets } from "../../lists/read.js";
import { type Choices, type Reading, understand } from "../../lists/understand.js";

/** The entries travel as JSON, which the page takes in several times faster than a great many objects. */
async function read(
  input: Uint8Array | string,
  choices: Choices,
  decode: Decoder,
): Promise<Result<{ reading: Reading; entriesJson: string }, FileProblem>> {
  const sheets = await readSheets(input, decode, choices);
  if (!sheets.ok) return sheets;
  const { reading, entries } = understand(sheets.value, choices);
  return ok({ reading, entriesJson: JSON.stringify(entries) });
}

export type Read = typeof read;

expose(read);
