import { capitals, cellsOf, isLetter, lettersOf } from "./letters.js";
import { fail, ok, type Result } from "./result.js";

export const MAX_WORD_LENGTH = 60;

export type WordProblem = "no-letter" | "too-long" | "control-character";

/** A word, with what may be shown around it. */
export interface Entry {
  /** As it is spelled: « cœur ». */
  readonly word: string;
  /** Shown before the word and never guessed: « un », « l' », « il se ». */
  readonly article?: string;
  readonly clue?: string;
  readonly theme?: string;
  /** One emoji. */
  readonly picture?: string;
  /** Of a French noun, unless it takes both. */
  readonly gender?: "m" | "f";
  /** Set for a noun that has no singular: « des ciseaux ». */
  readonly plural?: boolean;
  /** What is taught with a French noun that one does not count, in place of « un » or « une »: « la » for neige. */
  readonly determiner?: string;
  /** A French word in English, an English word in French. */
  readonly translation?: string;
  /** In a lesson on a sound, for each character of the word: `s` if it spells the sound, `-` if silent, else `.`. */
  readonly colours?: string;
}

const PLAIN_WORD = /^[a-zà-öø-ÿœ]+$/i;
/** A key, an id or a bare word. Saves are full of them, and they need no cleaning. */
const PLAIN_SIGNS = /^[!-~À-ÿŒœ]*$/;
const CONTROL_CHARACTERS = /[\p{Cc}\p{Cs}]/gu;
const INVISIBLE_CHARACTERS = /\p{Cf}/gu;

const PICTOGRAPH = String.raw`\p{Extended_Pictographic}(\p{Emoji_Modifier}|\ufe0f)?`;
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[\d#*]\ufe0f?\u20e3`;
let picturePattern: RegExp | undefined;

/** Whether a text is one emoji and nothing else. */
export function isPicture(text: string): boolean {
  // Built at first use, since Unicode classes are slow to compile and most runs meet no picture.
  picturePattern ??= new RegExp(`^(${PICTOGRAPH}(\\u200d${PICTOGRAPH}){0,3}|${FLAG}|${KEYCAP})$`, "u");
  return picturePattern.test(text);
}

function tidy(text: string): string {
  // The joiner inside 👩‍🚒 is invisible too, but without it there are two emoji.
  const keepJoiner = (invisible: string, at: number): string =>
    invisible === "\u200d" && isPicture([...text.slice(at + 1, at + 3)][0] ?? "") ? invisible : "";
  return text.replace(INVISIBLE_CHARACTERS, keepJoiner).replace(/\s+/g, " ").trim().normalize("NFC");
}

/** One line of text that is safe to print: nothing in it can drive a terminal or reorder a page. */
export function printable(text: string): string {
  return PLAIN_SIGNS.test(text) ? text : tidy(tidy(text).replace(CONTROL_CHARACTERS, ""));
}

/** Letters alone, with nothing to clean. Nearly every word of a long list takes this short cut. */
export function isPlainWord(text: string): boolean {
  return text.length <= MAX_WORD_LENGTH && PLAIN_WORD.test(text);
}

/** The clean spelling of a word, or why it cannot be played. */
export function parseWord(text: string): Result<string, WordProblem> {
  if (isPlainWord(text)) return ok(text);
  const word = tidy(text.replaceAll("_", " "));
  if (word.search(CONTROL_CHARACTERS) >= 0) return fail("control-character");
  if (word.length > MAX_WORD_LENGTH && [...word].length > MAX_WORD_LENGTH) return fail("too-long");
  return cellsOf(word).some(isLetter) ? ok(word) : fail("no-letter");
}

/** Equal for « Cœur » and « coeur », but not for « côte » and « côté ». */
export function spellingKey(word: string): string {
  const lower = word.toLowerCase();
  return /[œæß’]/.test(lower) ? capitals(lower).toLowerCase().replaceAll("’", "'") : lower;
}

/** The number of blanks: « cœur » has 5 and « arc-en-ciel » 9. */
export function lengthOf(word: string): number {
  return lettersOf(word).length;
}

/** Puts the article before a word or a pattern: « un lapin », « l'arbre ». */
export function withArticle(article: string | undefined, word: string): string {
  if (!article) return word;
  return /['’]$/.test(article) ? article + word : `${article} ${word}`;
}
