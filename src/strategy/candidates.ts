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
  return withAccents(facts, foldedCandidates(facts));
}

/** The exact candidates or, failing any, those that fit a host who shows no accents. */
export function likelyCandidates(facts: Facts): WordSet {
  const folded = foldedCandidates(facts);
  const exact = withAccents(facts, folded);
  return exact.length > 0 ? exact : folded;
}

function withAccents({ shelf, letters }: Facts, words: WordSet): WordSet {
  const { letterGrid, letterNumbers, length } = shelf;
  if (letters.every((letter) => letter === BLANK)) return words;
  const wanted = letters.map((letter) => letterNumbers.get(letter));
  return words.filter((word) =>
    letters.every((letter, blank) => letter === BLANK || letterGrid[word * length + blank] === wanted[blank]),
  );
}

function foldedCandidates({ shelf, keys, missed, missedWords }: Facts): WordSet {
  const bits = new Int32Array(Math.ceil(shelf.words.length / 32)).fill(-1);
  const found = new Set<number>();
  const blanks: number[] = [];
  for (const [blank, name] of keys.entries()) {
    const key = shelf.keyNumbers.get(name);
    if (name === BLANK) blanks.push(blank);
    else if (key === undefined) return new Int32Array(0);
    else {
      found.add(key);
      intersect(bits, shelf.holders(key, blank));
    }
  }
  for (const name of missed) {
    const key = shelf.keyNumbers.get(name);
    if (key !== undefined) subtract(bits, shelf.holders(key));
  }
  const { keyGrid, length } = shelf;
  const keyAt = (word: number, blank: number): number => keyGrid[word * length + blank] as number;
  const spells = (word: number, names: readonly string[]): boolean =>
    names.length === length && names.every((name, blank) => shelf.keys[keyAt(word, blank)] === name);
  // A letter shows everywhere at once, so one that was found hides in no blank.
  const fits = (word: number): boolean =>
    !blanks.some((blank) => found.has(keyAt(word, blank))) &&
    !missedWords.some((names) => spells(word, names));
  return new Int32Array(members(bits, shelf.words.length).filter(fits));
}

function intersect(bits: Int32Array, other: Int32Array): void {
  for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] as number) & (other[at] as number);
}

function subtract(bits: Int32Array, other: Int32Array): void {
  for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] as number) & ~(other[at] as number);
}

function members(bits: Int32Array, size: number): number[] {
  const words: number[] = [];
  for (let at = 0; at < bits.length; at++) {
    for (let rest = bits[at] as number; rest !== 0; rest &= rest - 1) {
      const word = at * 32 + 31 - Math.clz32(rest & -rest);
      if (word < size) words.push(word);
    }
  }
  return words;
}
