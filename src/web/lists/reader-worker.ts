import { expose } from "comlink";
import { ok, type Result } from "../../core/result.js";
import type { Choices } from "../../lists/choices.js";
import type { Decoder } from "../../lists/formats/encoding.js";
import type { FileProblem } from "../../lists/limits.js";
import { readList } from "../../lists/read.js";

/** The list travels as JSON, which the page takes in several times faster than a great many objects. */
async function read(
  input: Uint8Array | string,
  decode: Decoder,
  choices: Choices,
): Promise<Result<string, FileProblem>> {
  const result = await readList(input, decode, choices);
  return result.ok ? ok(JSON.stringify(result.value)) : result;
}

export type Read = typeof read;

expose(read);
