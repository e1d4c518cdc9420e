import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Lesson } from "../core/lesson.js";
import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";
import * as schemas from "../storage/schemas.js";
import { LINK_PREFIX } from "./address.js";

/** A link's fragment is `#play=VERSION.DATA.CHECKSUM`: see docs/formats.md. */
const VERSION = 1;
const MAX_FRAGMENT_LENGTH = 100_000;
const MAX_UNPACKED_BYTES = 1_000_000;

export type LinkProblem = "not-a-link" | "damaged" | "too-large" | "newer";

const LESSON: v.GenericSchema<unknown, Lesson> = v.object({
  title: schemas.text,
  language: schemas.language,
  entries: v.pipe(v.array(v.object(schemas.entryFields)), v.nonEmpty()),
  options: schemas.lessonOptions,
  duel: schemas.flag,
});

/** Lines and tabs rather than JSON, which would cost a QR code several sizes. No text holds either. */
function toText({ title, language, options, entries, duel }: Lesson): string {
  const { lives, accents, drawing, shuffled, lowerCase, cluesShown } = options;
  const flags = [shuffled, lowerCase, cluesShown, duel].map((isSet) => (isSet ? "1" : "0")).join("");
  const rows = [
    [language, lives ?? "", accents, drawing, flags, title],
    ...entries.map(({ word, clue = "", article = "" }) => [word, clue, article]),
  ];
  return rows.map((row) => row.join("\t").trimEnd()).join("\n");
}

function fromText(text: string): unknown {
  const [header = [], ...rows] = text.split("\n").map((line) => line.split("\t"));
  const [language, lives, accents, drawing, flags = "", title = ""] = header;
  const [shuffled, lowerCase, cluesShown, duel] = [...flags].map((flag) => flag === "1");
  return {
    title,
    language,
    options: { lives: lives ? Number(lives) : null, accents, drawing, shuffled, lowerCase, cluesShown },
    entries: rows.map(([word, clue, article]) => ({
      word,
      clue: clue || undefined,
      article: article || undefined,
    })),
    duel: duel || undefined,
  };
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}

function checksum(data: string): string {
  return hash(data).toString(16).padStart(8, "0");
}

/** The fragment, with its `#`, that carries a lesson. It hides the words from a glance but is no encryption. */
export function makeFragment(lesson: Lesson): Result<string, "too-large"> {
  const bytes = strToU8(toText(lesson));
  if (bytes.length > MAX_UNPACKED_BYTES) return fail("too-large");
  const data = toBase64Url(deflateSync(bytes, { level: 9 }));
  const fragment = `${LINK_PREFIX}${VERSION}.${data}.${checksum(data)}`;
  return fragment.length > MAX_FRAGMENT_LENGTH ? fail("too-large") : ok(fragment);
}

/** Reads a whole link, or its fragment alone. */
export function parseLink(link: string): Result<Lesson, LinkProblem> {
  const start = link.indexOf(LINK_PREFIX);
  if (start < 0) return fail("not-a-link");
  if (link.length - start > MAX_FRAGMENT_LENGTH) return fail("too-large");
  const [version, data = "", sum] = link
    .slice(start + LINK_PREFIX.length)
    .trim()
    .split(".");
  if (/^\d+$/.test(version ?? "") && Number(version) > VERSION) return fail("newer");
  if (version !== String(VERSION) || sum !== checksum(data)) return fail("damaged");
  try {
    // One byte of room past the limit tells a full list from one that overflows.
    const bytes = inflateSync(fromBase64Url(data), { out: new Uint8Array(MAX_UNPACKED_BYTES + 1) });
    return bytes.length > MAX_UNPACKED_BYTES
      ? fail("too-large")
      : ok(v.parse(LESSON, fromText(strFromU8(bytes))));
  } catch {
    return fail("damaged");
  }
}
