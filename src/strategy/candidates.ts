import { capitals, cellsOf, isLetter, keyOf, lettersOf, wordKey } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import { itemAt } from "./arrays.js";
import { BitSet } from "./bit-set.js";
import { gridOf, type Lexicon } from "./lexicon.js";
import type { WordGrid, WordSet } from "./word-grid.js";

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
  readonly grid: WordGrid;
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

/** Most questions hold nothing but these, and can skip the slow Unicode rules. */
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
    grid: gridOf(lexicon, lettersOnly ? BLANK.repeat(letters.length) : opening),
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

function withAccents({ grid, letters }: Facts, words: readonly number[]): readonly number[] {
  let kept = words;
  for (let blank = 0; blank < letters.length; blank++) {
    const name = itemAt(letters, blank);
    if (name === BLANK) continue;
    const letter = grid.letters.find(name);
    kept = kept.filter((word) => grid.letterAt(word, blank) === letter);
  }
  return kept;
}

/** The words that fit the answers when only keys are compared, so that É and È look alike. */
function foldedCandidates({ grid, keys, missed, missedWords }: Facts): number[] {
  const required: BitSet[] = [];
  const forbidden: BitSet[] = [];
  const found: number[] = [];
  const openBlanks: number[] = [];
  for (let blank = 0; blank < keys.length; blank++) {
    const name = itemAt(keys, blank);
    if (name === BLANK) {
      openBlanks.push(blank);
      continue;
    }
    const key = grid.keys.find(name);
    if (key === undefined) return [];
    found.push(key);
    required.push(grid.holders(key, blank));
  }
  for (const name of missed) {
    const key = grid.keys.find(name);
    if (key !== undefined) forbidden.push(grid.holders(key));
  }
  const words = BitSet.select(grid.words.length, required, forbidden);
  if (found.length === 0 && missedWords.length === 0) return words;
  return words.filter(
    (word) =>
      !hides(grid, word, openBlanks, found) && !missedWords.some((names) => spells(grid, word, names)),
  );
}

/** A key shows everywhere at once, so a word is ruled out if an open blank would hide one that was found. */
function hides(
  grid: WordGrid,
  word: number,
  openBlanks: readonly number[],
  found: readonly number[],
): boolean {
  for (const blank of openBlanks) if (found.includes(grid.keyAt(word, blank))) return true;
  return false;
}

function spells(grid: WordGrid, word: number, names: readonly string[]): boolean {
  return (
    names.length === grid.length &&
    names.every((name, blank) => grid.keyName(grid.keyAt(word, blank)) === name)
  );
}
