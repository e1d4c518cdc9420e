import type { FileProblem } from "../limits.js";

/** Each is longer than the format's own mark where a word could start the same way: « BMX », « GIF ». */
const SIGNATURES: readonly (readonly [RegExp, FileProblem | "zip"])[] = [
  [/^PK\p{Cc}{2}/u, "zip"],
  [/^%PDF-/, "pdf"],
  [/^\{\\rtf/, "word-document"],
  [/^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP)/s, "image"],
  [/^\0.{3}ftyp(?:hei[cx]|mif1|avif)/s, "image"],
];
const OLD_OFFICE = "\xD0\xCF\x11\xE0";

/** What the first bytes say that a file is; nothing for what may be text. */
export function signatureOf(bytes: Uint8Array): FileProblem | "zip" | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (!start.startsWith(OLD_OFFICE)) return SIGNATURES.find(([pattern]) => pattern.test(start))?.[1];
  // .doc and .xls share a container, and differ by the names of the streams in it.
  return new TextDecoder("utf-16le").decode(bytes).includes("WordDocument") ? "word-document" : "old-excel";
}
