import { fail, ok, type Result } from "../core/result.js";
import type { Decoder } from "./formats/encoding.js";
import { isJson, readJson } from "./formats/json.js";
import { signatureOf } from "./formats/signature.js";
import { readText, type TextReading } from "./formats/text.js";
import { isBinary, isLongJunk } from "./junk.js";
import { type LayoutChoices, layOut } from "./layout/lay-out.js";
import { type FileProblem, MAX_ENTRIES, MAX_FILE_BYTES, Refusal } from "./limits.js";
import type { Sheet, Table } from "./sheet.js";

/** What the user has settled about a file. The rest is found from its content. */
export interface ReadOptions extends TextReading, LayoutChoices {
  readonly encoding?: string;
}

const XML_START = /^\s*<(?:\?xml|!DOCTYPE|!--|(?:kvtml|glossary|html|svg)[\s>])/i;
const NESTED_TAGS = /^\s*<([\w:-]+)(?:\s[^<>]*)?>\s*<\w/;

/**
 * The sheets that have rows, in a file or in pasted text. The content decides the format.
 * `decode` is `decodeText`: it is passed in so that the page's worker need not carry its libraries.
 */
export async function readSheets(
  input: Uint8Array | string,
  decode: Decoder,
  options: ReadOptions = {},
): Promise<Result<Sheet[], FileProblem>> {
  if (input.length > MAX_FILE_BYTES) return fail("too-large");
  try {
    const tables = await (typeof input === "string"
      ? readString(input, options)
      : readBytes(input, decode, options));
    const sheets = tables.map((table) => layOut(table, options)).filter((sheet) => sheet.rows.length > 0);
    const count = sheets.reduce((sum, sheet) => sum + sheet.rows.length, 0);
    if (count > MAX_ENTRIES) return fail("too-many-entries");
    return count > 0 ? ok(sheets) : fail("empty");
  } catch (error) {
    if (error instanceof Refusal) return fail(error.problem);
    throw error;
  }
}

async function readBytes(bytes: Uint8Array, decode: Decoder, options: ReadOptions): Promise<Table[]> {
  const signature = signatureOf(bytes);
  if (signature === "zip") return (await import("./formats/office.js")).readOffice(bytes, options);
  if (signature) throw new Refusal(signature);
  const text = await decode(bytes, options.encoding);
  if (text === undefined) throw new Refusal("unknown-encoding");
  if (isBinary(text)) throw new Refusal("binary");
  return readString(text, options);
}

async function readString(input: string, options: ReadOptions): Promise<Table[]> {
  const text = input.replace(/^\uFEFF+/, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  if (isXml(text)) return (await import("./formats/xml-formats.js")).readXml(text, options);
  if (isJson(text)) return [readJson(text)];
  if (await isLongJunk(text, options)) throw new Refusal("binary");
  return [await readText(text, options)];
}

function isXml(text: string): boolean {
  const root = NESTED_TAGS.exec(text)?.[1];
  return XML_START.test(text) || (root !== undefined && text.trimEnd().endsWith(`</${root}>`));
}
