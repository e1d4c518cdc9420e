import { ACCENTED_LETTERS, latinFamiliesOf, neighboursOf, scriptsOf } from "./alphabets.js";
import type { WordLanguage } from "./language.js";

/**
 * With `fold`, E also reveals é è ê ë. With `strict`, each accented letter is a guess of its own.
 * `spanish` folds every accent but that of Ñ, which is a letter of its own in that language.
 */
export type Accents = "fold" | "strict" | "spanish";

export const ACCENTS: readonly Accents[] = ["fold", "strict", "spanish"];

/** How accents go for words in this language, given the player's choice. */
export function accentsIn(language: WordLanguage, chosen: Accents): Accents {
  return language === "es" && chosen === "fold" ? "spanish" : chosen;
}

export const ALPHABET: readonly string[] = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Among more words than this, a rare key says little about the one being played. */
const FEW_WORDS = 20;
const ASCII = /^[ -~]*$/;
/** Such a word needs no key beyond the French ones. Skipping it makes a whole dictionary quick. */
const FRENCH_WORD = /^[ -~àâçéèêëîïôùûüœ]*$/;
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
  if (accents === "strict" || ASCII.test(letter) || (accents === "spanish" && letter === "Ñ")) return letter;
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
 * The keys needed to win any of these words: A–Z, the language's accents in strict mode, then the whole
 * alphabet of any other script. A rare letter comes among others, so that not even one word is given away.
 */
export function keyboard(
  words: Iterable<string>,
  accents: Accents = "fold",
  language: WordLanguage = "fr",
): string[] {
  const list = [...words];
  const keysOf = (text: string): string[] =>
    lettersOf(text).map((letter) => keyOf(letter, accentsIn(language, accents)));
  const own = keysOf(ACCENTED_LETTERS[language]);
  const usual = accents !== "strict" || language === "fr" ? FRENCH_WORD : ASCII;
  const cells = new Set(list.filter((word) => !usual.test(word)).flatMap(cellsOf));
  const needed = without([...cells].flatMap(keysOf), [...ALPHABET, ...own]);
  const scripts = scriptsOf(needed);
  const rare = without(needed, scripts);
  const decoys = list.length > FEW_WORDS ? [] : decoysFor(rare).flatMap(keysOf);
  const extras = without([...own, ...rare, ...decoys], [...ALPHABET, ...scripts]);
  return [...ALPHABET, ...extras.sort(byBaseLetter), ...scripts];
}

function decoysFor(letters: readonly string[]): string[] {
  const families = latinFamiliesOf(letters);
  return [...families, ...neighboursOf(without(letters, families))];
}

/** Each key once, less those that are taken. */
function without(keys: readonly string[], taken: readonly string[]): string[] {
  return [...new Set(keys)].filter((key) => !taken.includes(key));
}

/** Keeps É beside È without the locale data, which is slow to load and differs between platforms. */
function byBaseLetter(first: string, second: string): number {
  return first.normalize("NFD") < second.normalize("NFD") ? -1 : 1;
}
