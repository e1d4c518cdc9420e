import { type Accents, capitals, keyOf, lettersOf } from "../core/letters.js";
import { intAt, itemAt } from "./arrays.js";
import { Numbering } from "./numbering.js";
import { isPlain, PLAIN_CODES } from "./plain-words.js";

/** A whole word list, of which a grid takes some words. */
export interface WordSource {
  readonly accents: Accents;
  readonly lettersOnly: boolean;
  readonly words: readonly string[];
  readonly weights: readonly number[];
}

/** A number for each blank of each word, one word after another. */
export type Cells = Uint16Array;

export function cellAt(cells: Cells, cell: number): number {
  return cells[cell] as number;
}

interface LetterCells {
  readonly words: readonly string[];
  readonly weights: Float64Array;
  readonly letters: Numbering<string>;
  readonly letterCells: Cells;
}

interface KeyCells {
  readonly keys: Numbering<string>;
  readonly keyCells: Cells;
  /** The same, with the number after the last key wherever a word has a key for the second time or more. */
  readonly distinctKeyCells: Cells;
}

const UNSEEN = -1;

/** Numbers the letters of the words at these places. Of words that look the same in capitals, the first is kept. */
export function numberLetters(source: WordSource, places: readonly number[], length: number): LetterCells {
  const words: string[] = [];
  const weights = new Float64Array(places.length);
  const letters = new Numbering<string>();
  const letterCells = new Uint16Array(places.length * length);
  // For plain words, an array read by character code is much quicker than asking `letters` each time.
  const numbersByCode = new Int32Array(PLAIN_CODES).fill(UNSEEN);
  const seen = new Set<string>();
  for (const place of places) {
    const word = itemAt(source.words, place);
    const plain = isPlain(word);
    const shown = plain ? word.toUpperCase() : capitals(word);
    if (seen.has(shown)) continue;
    seen.add(shown);
    const row = words.push(word) - 1;
    weights[row] = source.weights[place] ?? 1;
    if (!plain) {
      const numbers = lettersOf(word).map((letter) => letters.add(letter));
      letterCells.set(numbers, row * length);
      continue;
    }
    for (let blank = 0; blank < length; blank++) {
      const code = shown.charCodeAt(blank);
      if (numbersByCode[code] === UNSEEN) numbersByCode[code] = letters.add(shown.charAt(blank));
      letterCells[row * length + blank] = intAt(numbersByCode, code);
    }
  }
  return { words, weights: weights.subarray(0, words.length), letters, letterCells };
}

/** Numbers the key that reveals each of those letters. */
export function numberKeys(
  { words, letters, letterCells }: LetterCells,
  length: number,
  accents: Accents,
): KeyCells {
  const keys = new Numbering<string>();
  const keyOfLetter = Int32Array.from(letters.values, (letter) => keys.add(keyOf(letter, accents)));
  const repeat = keys.values.length;
  const keyCells = new Uint16Array(words.length * length);
  const distinctKeyCells = new Uint16Array(keyCells.length);
  const lastWordWith = new Int32Array(keys.values.length).fill(UNSEEN);
  for (let word = 0, cell = 0; word < words.length; word++) {
    for (let blank = 0; blank < length; blank++, cell++) {
      const key = intAt(keyOfLetter, cellAt(letterCells, cell));
      keyCells[cell] = key;
      distinctKeyCells[cell] = lastWordWith[key] === word ? repeat : key;
      lastWordWith[key] = word;
    }
  }
  return { keys, keyCells, distinctKeyCells };
}
