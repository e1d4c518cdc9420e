/** With `fold`, E also reveals é è ê ë. With `strict`, each accented letter is a guess of its own. */
export type Accents = "fold" | "strict";

export const ACCENTS: readonly Accents[] = ["fold", "strict"];

export const ALPHABET: readonly string[] = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const FRENCH_ACCENTED_LETTERS: readonly string[] = [..."ÀÂÇÉÈÊËÎÏÔÙÛÜ"];
const ASCII = /^[ -~]*$/;
/** Such a word needs no key beyond those always there. Skipping it makes a whole dictionary quick. */
const USUAL_WORD = /^[ -~àâçéèêëîïôùûüœ]*$/;
const CHARACTER_WITH_MARKS = /\P{M}\p{M}*|\p{M}+/gu;
// Unicode counts the apostrophe ʼ and the emoji ℹ as letters; no player would.
const LETTER = /^(?![ʼ\p{Extended_Pictographic}])\p{L}/u;

/** Capitals with their accents, and œ, æ and ß as two letters. */
export function capitals(text: string): string {
  if (ASCII.test(text)) return text.toUpperCase();
  // Going through lower case first unites the letters that have two capitals, such as ẞ and SS.
  const upper = text.normalize("NFD").toLowerCase().toUpperCase();
  return upper.replaceAll("Œ", "OE").replaceAll("Æ", "AE").normalize("NFC");
}

/** Splits text into what takes one place on the board: a character with its combining marks. */
export function cellsOf(text: string): string[] {
  return text.match(CHARACTER_WITH_MARKS) ?? [];
}

export function isLetter(cell: string): boolean {
  return LETTER.test(cell);
}

/** The letters of a text, in capitals and in order: one for each blank. */
export function lettersOf(text: string): string[] {
  return cellsOf(capitals(text)).filter(isLetter);
}

/** The guess that reveals a capital letter. Only marks on A–Z fold: É gives E, but Й stays Й. */
export function keyOf(letter: string, accents: Accents): string {
  if (accents === "strict" || ASCII.test(letter)) return letter;
  const base = letter.normalize("NFD").charAt(0);
  return ASCII.test(base) ? base : letter;
}

/** Equal for two texts that count as the same whole-word guess. */
export function wordKey(text: string, accents: Accents): string {
  return lettersOf(text)
    .map((letter) => keyOf(letter, accents))
    .join("");
}

/**
 * The keys needed to win any of these words: A–Z, then the others in alphabetical order.
 * Pass the whole list rather than the secret, so that the keyboard gives nothing away.
 */
export function keyboard(words: Iterable<string>, accents: Accents = "fold"): string[] {
  const extras = new Set(accents === "strict" ? FRENCH_ACCENTED_LETTERS : []);
  const seen = new Set<string>();
  for (const word of words) {
    if (USUAL_WORD.test(word)) continue;
    for (const cell of cellsOf(word)) seen.add(cell);
  }
  for (const cell of seen) {
    for (const letter of lettersOf(cell)) extras.add(keyOf(letter, accents));
  }
  for (const letter of ALPHABET) extras.delete(letter);
  return [...ALPHABET, ...[...extras].sort(byBaseLetter)];
}

/** Keeps É beside È without the locale data, which is slow to load and differs between platforms. */
function byBaseLetter(first: string, second: string): number {
  return first.normalize("NFD") < second.normalize("NFD") ? -1 : 1;
}
