import { fail, ok, type Result } from "../core/result.js";
import { type Alternative, BY_ENCODING, waysToRead, withSamples } from "./alternatives.js";
import type { Choices } from "./choices.js";
import type { ListEntry } from "./entries.js";
import type { Decoder } from "./formats/encoding.js";
import { readSheets } from "./formats/sheets.js";
import { signatureOf } from "./formats/signature.js";
import { type FileProblem, MAX_ENTRIES, MAX_FILE_BYTES, refuseIf, UnreadableFile } from "./limits.js";
import type { Sheet } from "./sheet.js";
import { type Reading, understand } from "./understand.js";

export interface ReadList {
  readonly entries: readonly ListEntry[];
  readonly reading: Reading;
  /** Empty unless the user must choose among these. */
  readonly alternatives: readonly Alternative[];
}

/**
 * The list in a file or in pasted text, for the page and for the terminal alike.
 * `decode` is `decodeText`: it is passed in so that the page's worker need not carry its libraries.
 */
export async function readList(
  input: Uint8Array | string,
  decode: Decoder,
  choices: Choices,
): Promise<Result<ReadList, FileProblem>> {
  const sheetsIn = async (encoding: string | undefined): Promise<Sheet[]> => {
    const all = await readSheets(input, decode, { ...choices, encoding });
    return all.filter(({ blocks }) => blocks.some(({ rows }) => rows.length > 0));
  };
  try {
    refuseIf(input.length > MAX_FILE_BYTES, "too-large");
    const sheets = await sheetsIn(choices.encoding);
    const { entries, reading } = understand(sheets, choices);
    refuseIf(entries.length > MAX_ENTRIES, "too-many-entries");
    refuseIf(entries.length + reading.skipped.length === 0 && !choices.toPlay?.where, "empty");

    // The terminal holds garbled words back and names the flag, where the page asks.
    const mayRecode =
      typeof input !== "string" && !signatureOf(input) && !choices.encoding && !choices.toPlay;
    const isGarbled =
      entries.some(({ doubt }) => doubt === "garbled") ||
      reading.skipped.some(({ reason }) => reason === "encoding");
    const ways = mayRecode && isGarbled ? BY_ENCODING : waysToRead(reading, choices);
    const decoded = ways.map(({ choices: { encoding } }) => (encoding ? sheetsIn(encoding) : sheets));
    return ok({ entries, reading, alternatives: withSamples(ways, await Promise.all(decoded), choices) });
  } catch (error) {
    if (error instanceof UnreadableFile) return fail(error.problem);
    throw error;
  }
}
