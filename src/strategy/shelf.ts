import { type Accents, capitals, keyOf, lettersOf } from "../core/letters.js";

/** Some of a shelf's words, by number and in ascending order. */
export type WordSet = Int32Array;

interface Source {
  readonly accents: Accents;
  readonly lettersOnly: boolean;
  readonly words: readonly string[];
  readonly weights: readonly number[];
}

/** In a column of answers: the word does not hold the key. */
export const MISS = 0;

const PLAIN = /^[A-Za-zÀ-ÅÇ-ÖØ-Þà-åç-öø-ÿ]{1,60}$/;

/** True for nearly every French or English word: one character a blank, and nothing to clean. */
export function isPlain(text: string): boolean {
  return PLAIN.test(text);
}

/** What `lettersOf` gives, many times faster on a plain word. */
export function quickLetters(word: string): Iterable<string> {
  return isPlain(word) ? word.toUpperCase() : lettersOf(word);
}

/** Gives consecutive numbers to values, as they come. */
export function numberOf<Value>(numbers: Map<Value, number>, value: Value): number {
  const known = numbers.get(value);
  if (known !== undefined) return known;
  numbers.set(value, numbers.size);
  return numbers.size - 1;
}

/** 32 bits that look random. Their sums name sets, whatever the order of the members. */
export function scramble(value: number): number {
  const once = Math.imul(value + 1, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}

/**
 * The words of one opening, as numbers. A *letter* is what a place shows (É) and a *key* is the guess
 * that reveals it (E). Grids have a row for each word and a column for each blank.
 */
export class Shelf {
  /** As they are spelled, each once. */
  readonly words: string[] = [];
  readonly weights: Float64Array;
  /** The number of blanks. */
  readonly length: number;
  readonly keys: readonly string[];
  readonly keyNumbers = new Map<string, number>();
  readonly letterNumbers = new Map<string, number>();
  readonly letterGrid: Uint16Array;
  readonly keyGrid: Uint16Array;
  /** `keyGrid` with `keys.length` for each repeat within a word, so that counting needs no test. */
  readonly distinctKeyGrid: Uint16Array;
  private readonly answerColumns: (Int32Array | undefined)[];
  /** `letterNumbers` by character code, up to the last plain capital. */
  private readonly numbersByCode = new Int32Array("Ÿ".charCodeAt(0) + 1).fill(-1);
  private readonly bitSets = new Map<number, Int32Array>();

  constructor(source: Source, places: readonly number[], length: number) {
    const letterGrid = new Uint16Array(places.length * length);
    const weights = new Float64Array(places.length);
    const seen = new Set<string>();
    for (const place of places) {
      const word = source.words[place] as string;
      const plain = isPlain(word);
      const shown = plain ? word.toUpperCase() : capitals(word);
      if (seen.has(shown)) continue;
      seen.add(shown);
      const row = this.words.push(word) - 1;
      weights[row] = source.weights[place] as number;
      if (plain) this.writePlain(letterGrid, row * length, shown);
      else
        letterGrid.set(
          lettersOf(word).map((letter) => numberOf(this.letterNumbers, letter)),
          row * length,
        );
    }
    const keyOfLetter = [...this.letterNumbers.keys()].map((letter) =>
      numberOf(this.keyNumbers, keyOf(letter, source.accents)),
    );
    this.length = length;
    this.weights = weights.subarray(0, this.words.length);
    this.keys = [...this.keyNumbers.keys()];
    this.answerColumns = this.keys.map(() => undefined);
    this.keyGrid = new Uint16Array(this.words.length * length);
    this.distinctKeyGrid = new Uint16Array(this.keyGrid.length);
    this.fillKeyGrids(letterGrid, keyOfLetter);
    this.letterGrid = source.lettersOnly ? this.keyGrid : letterGrid;
    if (source.lettersOnly) this.letterNumbers = this.keyNumbers;
  }

  private writePlain(letterGrid: Uint16Array, firstCell: number, shown: string): void {
    const { numbersByCode } = this;
    for (let blank = 0; blank < shown.length; blank++) {
      const code = shown.charCodeAt(blank);
      if (numbersByCode[code] === -1) numbersByCode[code] = numberOf(this.letterNumbers, shown.charAt(blank));
      letterGrid[firstCell + blank] = numbersByCode[code] as number;
    }
  }

  private fillKeyGrids(letterGrid: Uint16Array, keyOfLetter: readonly number[]): void {
    const lastRow = new Int32Array(this.keys.length).fill(-1);
    for (let row = 0, cell = 0; row < this.words.length; row++) {
      for (let blank = 0; blank < this.length; blank++, cell++) {
        const key = keyOfLetter[letterGrid[cell] as number] as number;
        this.keyGrid[cell] = key;
        this.distinctKeyGrid[cell] = lastRow[key] === row ? this.keys.length : key;
        lastRow[key] = row;
      }
    }
  }

  /** Each word's answer to a key: `MISS`, or a small number shared by the words that show the same. */
  answersTo(key: number): Int32Array {
    return this.answerColumns[key] ?? this.indexAnswers(key);
  }

  private indexAnswers(key: number): Int32Array {
    const { keyGrid, letterGrid, length } = this;
    const answers = new Int32Array(this.words.length);
    const letterCount = this.letterNumbers.size;
    // An answer is a shorter answer and one more letter in one more place.
    const numbers = new Map<number, number>([[-1, MISS]]);
    for (let row = 0, cell = 0; row < answers.length; row++) {
      for (let blank = 0; blank < length; blank++, cell++) {
        if (keyGrid[cell] !== key) continue;
        const placed = (answers[row] as number) * length + blank;
        answers[row] = numberOf(numbers, placed * letterCount + (letterGrid[cell] as number));
      }
    }
    this.answerColumns[key] = answers;
    return answers;
  }

  /** A bit for each word, set where it has the key in this blank or, without a blank, anywhere. */
  holders(key: number, blank: number = this.length): Int32Array {
    const { keyGrid, length } = this;
    const name = key * (length + 1) + blank;
    const known = this.bitSets.get(name);
    if (known) return known;
    const bits = new Int32Array(Math.ceil(this.words.length / 32));
    const [first, step] = blank === length ? [0, 1] : [blank, length];
    for (let cell = first; cell < keyGrid.length; cell += step) {
      if (keyGrid[cell] !== key) continue;
      const row = Math.floor(cell / length);
      bits[row >> 5] = (bits[row >> 5] as number) | (1 << (row & 31));
    }
    this.bitSets.set(name, bits);
    return bits;
  }

  weightOf(words: WordSet): number {
    let total = 0;
    for (const word of words) total += this.weights[word] as number;
    return total;
  }

  spell(word: number): string {
    return this.words[word] as string;
  }
}
