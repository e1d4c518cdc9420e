import { floatAt, intAt, itemAt } from "./arrays.js";
import { BitSet } from "./bit-set.js";
import { type Cells, cellAt, numberKeys, numberLetters, type WordSource } from "./grid-cells.js";
import { Numbering } from "./numbering.js";

/** Some of a grid's words, by number and in ascending order. */
export type WordSet = Int32Array;

/** The answer of a word that does not hold the key. */
export const MISS = 0;

/**
 * The words that share one opening, with a row for each word and a column for each blank.
 * A *letter* is what a blank shows (É) and a *key* is the guess that reveals it (E).
 * Words, letters and keys are all numbered from 0, and the methods take and give those numbers.
 */
export class WordGrid {
  /** As they are spelled, each once. */
  readonly words: readonly string[];
  /** The number of blanks. */
  readonly length: number;
  readonly keys: Numbering<string>;
  readonly keyCount: number;
  readonly letters: Numbering<string>;
  private readonly weights: Float64Array;
  private readonly letterCells: Cells;
  private readonly keyCells: Cells;
  private readonly distinctKeyCells: Cells;
  private readonly answersByKey: (Int32Array | undefined)[];
  private readonly holdersByKeyAndBlank = new Map<number, BitSet>();

  constructor(source: WordSource, places: readonly number[], length: number) {
    const spelled = numberLetters(source, places, length);
    const { keys, keyCells, distinctKeyCells } = numberKeys(spelled, length, source.accents);
    this.words = spelled.words;
    this.length = length;
    this.weights = spelled.weights;
    this.keys = keys;
    this.keyCount = keys.values.length;
    this.keyCells = keyCells;
    this.distinctKeyCells = distinctKeyCells;
    // A host who only points at places shows keys, never accents.
    this.letters = source.lettersOnly ? keys : spelled.letters;
    this.letterCells = source.lettersOnly ? keyCells : spelled.letterCells;
    this.answersByKey = keys.values.map(() => undefined);
  }

  spell(word: number): string {
    return itemAt(this.words, word);
  }

  keyName(key: number): string {
    return itemAt(this.keys.values, key);
  }

  weightOf(word: number): number {
    return floatAt(this.weights, word);
  }

  totalWeight(words: WordSet): number {
    let total = 0;
    for (const word of words) total += this.weightOf(word);
    return total;
  }

  letterAt(word: number, blank: number): number {
    return cellAt(this.letterCells, word * this.length + blank);
  }

  keyAt(word: number, blank: number): number {
    return cellAt(this.keyCells, word * this.length + blank);
  }

  /** Like `keyAt`, but `keyCount` for a key that came earlier in the word, so that a count can take each once. */
  distinctKeyAt(word: number, blank: number): number {
    return cellAt(this.distinctKeyCells, word * this.length + blank);
  }

  /** For each key of the word, as `distinctKeyAt` gives them, adds 1 to its count and the word's weight to its own. */
  countKeysOf(word: number, counts: Int32Array, weights: Float64Array): void {
    const { distinctKeyCells, length } = this;
    const weight = this.weights[word] as number;
    for (let cell = word * length, end = cell + length; cell < end; cell++) {
      const key = distinctKeyCells[cell] as number;
      (counts[key] as number) += 1;
      (weights[key] as number) += weight;
    }
  }

  keysOf(word: number): number[] {
    return [...this.keyCells.subarray(word * this.length, (word + 1) * this.length)];
  }

  lettersOf(word: number): number[] {
    return [...this.letterCells.subarray(word * this.length, (word + 1) * this.length)];
  }

  /** Each word's answer to a key: `MISS`, or a small number shared by the words that would show the same. */
  answersTo(key: number): Int32Array {
    return this.answersByKey[key] ?? this.numberAnswers(key);
  }

  /** The words that have the key in this blank or, when no blank is given, anywhere. */
  holders(key: number, blank: number = this.length): BitSet {
    const { keyCells, length } = this;
    const name = key * (length + 1) + blank;
    const known = this.holdersByKeyAndBlank.get(name);
    if (known) return known;
    const holders = new BitSet(this.words.length);
    const [first, step] = blank === length ? [0, 1] : [blank, length];
    for (let cell = first; cell < keyCells.length; cell += step) {
      if (keyCells[cell] === key) holders.add(Math.floor(cell / length));
    }
    this.holdersByKeyAndBlank.set(name, holders);
    return holders;
  }

  /**
   * Reads each word from left to right, starting from `MISS`. Wherever the key shows, the answer so far,
   * the blank and its letter are packed into one integer, and that integer's number is the new answer.
   */
  private numberAnswers(key: number): Int32Array {
    const { keyCells, letterCells, length } = this;
    const answers = new Int32Array(this.words.length);
    const letterCount = this.letters.values.length;
    const numbers = new Numbering<number>();
    // No packed integer is negative, so this keeps the first number for `MISS`.
    numbers.add(-1);
    for (let word = 0, cell = 0; word < answers.length; word++) {
      for (let blank = 0; blank < length; blank++, cell++) {
        if (keyCells[cell] !== key) continue;
        const placed = intAt(answers, word) * length + blank;
        answers[word] = numbers.add(placed * letterCount + cellAt(letterCells, cell));
      }
    }
    this.answersByKey[key] = answers;
    return answers;
  }
}
