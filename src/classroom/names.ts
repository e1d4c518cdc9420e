import { MAX_NAME_LENGTH } from "../core/lesson.js";
import { printable } from "../core/word.js";
import { isSameSpelling, nameKey } from "./class.js";

/** Twice the largest class. The names must also fit the QR code that sets up a tablet. */
export const MAX_PUPILS = 80;

type NamesProblem =
  | { readonly kind: "twice" | "tooLong"; readonly name: string }
  | { readonly kind: "tooMany"; readonly name?: undefined };

export interface PastedNames {
  readonly names: readonly string[];
  readonly problem?: NamesProblem;
}

const HEADING = /^((les )?(prenoms?|noms?|eleves?)|(first |last )?names?|pupils?|students?|[ /]|et)+ ?:?$/;
const NUMBER_OR_BULLET = /^(\d+\s*[.)°-]?|[-–•*])\s*/;

/**
 * One name a line, or names between commas. In several lines from a spreadsheet, the cells of a line make one name.
 * `taken` are the names that the class already has.
 */
export function readNames(text: string, taken: readonly string[] = []): PastedNames {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const names = lines
    .flatMap((line) => line.split(lines.length > 1 ? /[,;]/ : /[,;\t]/))
    .map((name) => printable(name.replaceAll('"', "")).replace(NUMBER_OR_BULLET, ""))
    .filter((name) => /\p{L}/u.test(name) && !HEADING.test(nameKey(name)));
  return { names, problem: problemWith(names, taken) };
}

function problemWith(names: readonly string[], taken: readonly string[]): NamesProblem | undefined {
  const all = [...taken, ...names];
  if (all.length > MAX_PUPILS) return { kind: "tooMany" };
  const long = names.find((name) => name.length > MAX_NAME_LENGTH);
  if (long) return { kind: "tooLong", name: long };
  const twice = all.find((name, index) => all.findIndex((other) => isSameSpelling(other, name)) < index);
  return twice === undefined ? undefined : { kind: "twice", name: twice };
}
