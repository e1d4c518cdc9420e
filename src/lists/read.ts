import { fail, ok, type Result } from "../core/result.js";
import { decodeText } from "./decode.js";
import { Refusal } from "./limits.js";
import { type FileProblem, MAX_ENTRIES, MAX_FILE_BYTES, type Sheet } from "./sheet.js";
import { signatureOf } from "./signature.js";
import { readText } from "./text.js";

export interface ReadOptions {
  /** What separates the cells of a text file, when it should not be guessed. */
  readonly separator?: string;
}

const XML_START = /^\s*<(?:\?xml|!DOCTYPE|!--|(?:kvtml|glossary|html|svg)[\s>])/i;
/** What surrounds a list copied from a chat or a Markdown file. */
const CODE_FENCE = /^```[a-z]*$/gm;
const NESTED_TAGS = /^\s*<([\w:-]+)(?:\s[^<>]*)?>\s*<\w/;

/** The sheets of a file or of pasted text that have rows. The content decides the format. */
export async function readSheets(
  input: Uint8Array | string,
  { separator }: ReadOptions = {},
): Promise<Result<Sheet[], FileProblem>> {
  if (input.length > MAX_FILE_BYTES) return fail("too-large");
  try {
    const found = await (typeof input === "string"
      ? readString(input, separator)
      : readBytes(input, separator));
    const sheets = found.filter((sheet) => sheet.rows.length > 0);
    const count = sheets.reduce((sum, sheet) => sum + sheet.rows.length, 0);
    if (count > MAX_ENTRIES) return fail("too-many-entries");
    return count > 0 ? ok(sheets) : fail("empty");
  } catch (error) {
    if (error instanceof Refusal) return fail(error.problem);
    throw error;
  }
}

async function readBytes(bytes: Uint8Array, separator: string | undefined): Promise<Sheet[]> {
  const signature = signatureOf(bytes);
  if (signature === "zip") return (await import("./workbook.js")).readWorkbook(bytes);
  if (signature) throw new Refusal(signature);
  const text = decodeText(bytes);
  if (text === undefined) throw new Refusal("binary");
  return readString(text, separator);
}

async function readString(input: string, separator: string | undefined): Promise<Sheet[]> {
  const text = input.replace(/^\uFEFF+/, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  if (isXml(text)) return (await import("./xml-formats.js")).readXml(text);
  return [await readText(text.replace(CODE_FENCE, ""), separator)];
}

function isXml(text: string): boolean {
  const root = NESTED_TAGS.exec(text)?.[1];
  return XML_START.test(text) || (root !== undefined && text.trimEnd().endsWith(`</${root}>`));
}
