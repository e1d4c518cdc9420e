import { capitals, cellsOf, isLetter, keyOf, lettersOf, wordKey } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import { type Lexicon, shelfOf } from "./lexicon.js";
import type { Shelf, WordSet } from "./shelf.js";

/** What a guesser knows, in any case. A `View` is a question. */
export interface Question {
  /** The word so far, with `_` for each letter still to find. */
  readonly pattern: string;
  readonly missed?: readonly string[];
  readonly missedWords?: readonly string[];
  /** The lives left: absent or `null` when there is no limit. */
  readonly lives?: number | null;
}

/** A question in the terms of a lexicon. */
export interface Facts {
  readonly opening: string;
  readonly shelf: Shelf;
  /** For each place that was a blank at the opening, its letter, or `BLANK` still. */
  readonly letters: readonly string[];
  /** The same with keys for letters. */
  readonly keys: readonly string[];
  readonly missed: readonly string[];
  /** The keys found and missed. */
  readonly tried: ReadonlySet<string>;
  /** For each wrong whole word, its keys. */
  readonly missedWords: readonly (readonly string[])[];
}

const CAPITAL = /^[A-Z]$/;
const BARE_PATTERN = /^[A-Z_]*$/;

export function readQuestion(lexicon: Lexicon, question: Question): Facts {
  const { accents, lettersOnly } = lexicon;
  const { opening, letters } = readPattern(question.pattern);
  const keys = letters.map((letter) => keyOf(letter, accents));
  const missed = (question.missed ?? []).map((text) => (CAPITAL.test(text) ? text : wordKey(text, accents)));
  const tried = new Set([...keys, ...missed]);
  tried.delete(BLANK);
  return {
    opening,
    shelf: shelfOf(lexicon, lettersOnly ? BLANK.repeat(letters.length) : opening),
    letters: lettersOnly ? keys : letters,
    keys,
    missed,
    tried,
    missedWords: (question.missedWords ?? []).map((word) => lettersOf(wordKey(word, accents))),
  };
}

function readPattern(pattern: string): { opening: string; letters: string[] } {
  if (BARE_PATTERN.test(pattern)) return { opening: BLANK.repeat(pattern.length), letters: [...pattern] };
  const cells = cellsOf(capitals(pattern));
  return {
    opening: cells.map((cell) => (isLetter(cell) ? BLANK : cell)).join(""),
    letters: cells.filter((cell) => cell === BLANK || isLetter(cell)),
  };
}

/** The words that would have given these very answers, accents included. */
export function exactCandidates(facts: Facts): WordSet {
  return new Int32Array(withAccents(facts, foldedCandidates(facts)));
}

/** The exact candidates or, failing any, those that fit a host who shows no accents. */
export function likelyCandidates(facts: Facts): WordSet {
  const folded = foldedCandidates(facts);
  const exact = withAccents(facts, folded);
  return new Int32Array(exact.length > 0 ? exact : folded);
}

function withAccents({ shelf, letters }: Facts, words: readonly number[]): readonly number[] {
  const { letterGrid, letterNumbers, length } = shelf;
  let kept = words;
  for (let blank = 0; blank < length; blank++) {
    if (letters[blank] === BLANK) continue;
    const letter = letterNumbers.get(letters[blank] as string);
    kept = kept.filter((word) => letterGrid[word * length + blank] === letter);
  }
  return kept;
}

function foldedCandidates({ shelf, keys, missed, missedWords }: Facts): number[] {
  const required: Int32Array[] = [];
  const forbidden: Int32Array[] = [];
  const found: number[] = [];
  for (let blank = 0; blank < keys.length; blank++) {
    if (keys[blank] === BLANK) continue;
    const key = shelf.keyNumbers.get(keys[blank] as string);
    if (key === undefined) return [];
    found.push(key);
    required.push(shelf.holders(key, blank));
  }
  for (const name of missed) {
    const key = shelf.keyNumbers.get(name);
    if (key !== undefined) forbidden.push(shelf.holders(key));
  }
  const words = select(shelf.words.length, required, forbidden);
  if (found.length === 0 && missedWords.length === 0) return words;
  return words.filter(
    (word) => !hides(shelf, word, keys, found) && !missedWords.some((names) => spells(shelf, word, names)),
  );
}

/** The words that are in every required bit set and in no forbidden one, tested 32 at a time. */
function select(size: number, required: readonly Int32Array[], forbidden: readonly Int32Array[]): number[] {
  const words: number[] = [];
  for (let chunk = 0; chunk * 32 < size; chunk++) {
    let bits = -1;
    for (let at = 0; bits !== 0 && at < required.length; at++) bits &= required[at]?.[chunk] as number;
    for (let at = 0; bits !== 0 && at < forbidden.length; at++) bits &= ~(forbidden[at]?.[chunk] as number);
    for (; bits !== 0; bits &= bits - 1) {
      const word = chunk * 32 + 31 - Math.clz32(bits & -bits);
      if (word < size) words.push(word);
    }
  }
  return words;
}

/** A key shows everywhere at once, so a word is ruled out if a blank would hide one that was found. */
function hides(
  { keyGrid, length }: Shelf,
  word: number,
  keys: readonly string[],
  found: readonly number[],
): boolean {
  for (let blank = 0; blank < length; blank++) {
    if (keys[blank] === BLANK && found.includes(keyGrid[word * length + blank] as number)) return true;
  }
  return false;
}

function spells({ keyGrid, keys, length }: Shelf, word: number, names: readonly string[]): boolean {
  return (
    names.length === length &&
    names.every((name, blank) => keys[keyGrid[word * length + blank] as number] === name)
  );
}
