import type { Choices } from "../choices.js";
import { refuseIf, UnreadableFile } from "../limits.js";
import { shareOf } from "../sample.js";
import type { Sheet } from "../sheet.js";
import type { Decoder } from "./encoding.js";
import { isJson, readJson } from "./json.js";
import { signatureOf } from "./signature.js";
import { readText } from "./text.js";

const XML_START = /^\s*<(?:\?xml|!DOCTYPE|(?:kvtml|glossary|html|svg)[\s>])/i;
const NESTED_TAGS = /^\s*(?:<!--[^>]*>\s*)?<([\w:-]+)(?:\s[^<>]*)?>\s*<\w/;
/** `mots = ["chat", …`, as a student keeps them. */
const LIST_IN_CODE = /^[\p{L}\w$ .:<>[\]]{1,80}= ?[[{(]\s*["'{[]/mu;
/** A shorter text is read whole in a moment, whatever it holds. */
const LONG_TEXT = 1_000_000;
const WORD_IN_A_CELL = /(?:^|[\t,;|"]) *\p{L}{2}[\p{L}\p{M} '’.!?-]{0,58}(?:$|[\t,;|":=/(])/u;

/** The content decides the format, never the name of the file. */
export async function readSheets(
  input: Uint8Array | string,
  decode: Decoder,
  { encoding, separator }: Choices,
): Promise<Sheet[]> {
  const signature = typeof input === "string" ? undefined : signatureOf(input);
  if (signature === "zip") return (await import("./office.js")).readArchive(input as Uint8Array);
  if (signature) throw new UnreadableFile(signature);
  const decoded = typeof input === "string" ? input : await decode(input, encoding);
  if (decoded === undefined) throw new UnreadableFile("unknown-encoding");
  refuseIf(typeof input !== "string" && isBinary(decoded), "binary");

  const text = decoded.replace(/^\uFEFF+/, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  if (isXml(text)) return (await import("./office.js")).readXml(text);
  if (isJson(text)) return [readJson(text)];
  refuseIf(LIST_IN_CODE.test(text.slice(0, 5000)), "source-code");
  refuseIf(isLongJunk(text), "binary");
  return [readText(text, separator)];
}

function isXml(text: string): boolean {
  const root = NESTED_TAGS.exec(text)?.[1];
  return XML_START.test(text) || (root !== undefined && text.trimEnd().endsWith(`</${root}>`));
}

/** Random bytes give one control character in eight. A stray one spoils its own row, not the file. */
function isBinary(text: string): boolean {
  const opening = text.slice(0, 4096);
  return (opening.match(/(?!\s)\p{Cc}/gu)?.length ?? 0) > Math.max(2, opening.length / 25);
}

/** Whether a long text opens with hardly a word: a log, figures, base 64. Reading it all would take many seconds. */
function isLongJunk(text: string): boolean {
  if (text.length < LONG_TEXT) return false;
  const lines = text.slice(0, 50_000).match(/.+/g) ?? [];
  // Random signs make a word on a few lines by chance.
  return shareOf(lines, (line) => WORD_IN_A_CELL.test(line.replace(/^\W*\d*\W+/, "\t"))) < 0.2;
}
