import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";

/** Rows of text, packed to travel in a link as `VERSION.DATA.CHECKSUM`: see docs/formats.md. */

const MAX_SEALED_LENGTH = 99_994;
const MAX_UNPACKED_BYTES = 1_000_000;

export type Fields = readonly string[];

export type EnvelopeProblem = "damaged" | "too-large" | "newer";

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}

function checksum(data: string): string {
  return hash(data).toString(16).padStart(8, "0");
}

/** Lines and tabs rather than JSON, which would cost a QR code several sizes. No cell may hold either. */
export function seal(version: number, rows: readonly Fields[]): Result<string, "too-large"> {
  const bytes = strToU8(rows.map((row) => row.join("\t").trimEnd()).join("\n"));
  if (bytes.length > MAX_UNPACKED_BYTES) return fail("too-large");
  const data = toBase64Url(deflateSync(bytes, { level: 9 }));
  const sealed = `${version}.${data}.${checksum(data)}`;
  return sealed.length > MAX_SEALED_LENGTH ? fail("too-large") : ok(sealed);
}

/** Opens any version from 1 to `latest`. */
export function unseal(
  sealed: string,
  latest: number,
): Result<{ version: number; rows: Fields[] }, EnvelopeProblem> {
  if (sealed.length > MAX_SEALED_LENGTH) return fail("too-large");
  const [digits = "", data = "", sum] = sealed.trim().split(".");
  if (!/^[1-9]\d*$/.test(digits)) return fail("damaged");
  const version = Number(digits);
  if (version > latest) return fail("newer");
  // A message may leave a bracket or a word stuck to the end of a link.
  if (!sum?.startsWith(checksum(data))) return fail("damaged");
  try {
    // One byte of room past the limit tells a full list from one that overflows.
    const bytes = inflateSync(fromBase64Url(data), { out: new Uint8Array(MAX_UNPACKED_BYTES + 1) });
    if (bytes.length > MAX_UNPACKED_BYTES) return fail("too-large");
    const lines = strFromU8(bytes).split("\n");
    return ok({ version, rows: lines.map((line) => line.split("\t")) });
  } catch {
    return fail("damaged");
  }
}
