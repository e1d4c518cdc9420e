import { fail, ok, type Result } from "../../core/result.js";

/**
 * The graphemes in a usual order of teaching: vowels, the consonants that can be held, the others, then letters that
 * go together or change their sound. Those of one step are taught together.
 *
 * A letter alone has its usual sound. `c=s` is a c read as in « ciel », and `muettes` stands for the silent letters
 * that are not always allowed, such as the p of « loup ». A doubled consonant needs only its letter.
 */
export const PROGRESSION: readonly (readonly string[])[] = [
  "a, i, o, u, é, e, l, r, f, j, ou, v, m, s, ch",
  "p, t, n, b, d, c, y, eu œu, on, an, oi, in, è ê, z, g, qu k q, h, à â î ô û, muettes",
  "en, au, eau, ai ei, er ez es e=é, et, e=è, s=z, c=s ç, g=j ge, gu, om am em im, ain ein aim, un um",
  "gn, ph, oin, ien, ill, ail eil, euil ouil, ay oy uy y=ill, x, t=s, w, ï ë, yn ym, ch=k",
]
  .flatMap((line) => line.split(", "))
  .map((step) => step.split(" "));

export const GRAPHEMES: readonly string[] = PROGRESSION.flat();

/** The graphemes of a step of the progression, and of all those before it. */
export function taughtUpTo(step: readonly string[]): string[] {
  return PROGRESSION.slice(0, PROGRESSION.indexOf(step) + 1).flat();
}

/** The furthest step that has been reached. */
export function lastStepOf(taught: readonly string[]): readonly string[] | undefined {
  return PROGRESSION.filter((step) => step.some((grapheme) => taught.includes(grapheme))).at(-1);
}

/** Other ways to write a grapheme: « oeu », « ll », « c=k », « s=s », « aille ». */
function usualName(typed: string): string {
  return typed
    .replace("oe", "œ")
    .replace(/^([^aeiou])=?\1$/, "$1")
    .replace(/^c=k$/, "c")
    .replace(/^(a|e|eu|ou)ille?$/, "$1il")
    .replace(/^ille$/, "ill");
}

/** Reads graphemes as they are typed, « a, i, OU », or gives the first that is unknown. */
export function parseTaught(typed: string): Result<string[], string> {
  const names = typed
    .normalize("NFC")
    .toLowerCase()
    .replace(/\s*=\s*/g, "=")
    .match(/[^\s,;]+/g) ?? [typed];
  const unknown = names.find((name) => !GRAPHEMES.includes(usualName(name)));
  return unknown === undefined ? ok([...new Set(names.map(usualName))]) : fail(unknown);
}
