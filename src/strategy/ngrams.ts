import { keyOf } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import { floatAt, intAt, itemAt } from "./arrays.js";
import type { Facts } from "./candidates.js";
import type { Lexicon } from "./lexicon.js";
import { Numbering } from "./numbering.js";
import { quickLetters } from "./plain-words.js";

/** How far from a blank a letter still counts. */
const REACH = 4;
/** The nearest places first: on both sides of a blank, then on each side alone. */
const AROUND: readonly number[] = [-1, 1, -2, 2, -3, 3, -4, 4];
const BEFORE: readonly number[] = [-1, -2, -3, -4];
const AFTER: readonly number[] = [1, 2, 3, 4];
/** A context must have been seen this often to count as much as the shorter one. */
const SMOOTHING = 1.5;
/** A longer list is sampled: spelling habits show well before its end. */
const MAX_WORDS = 40_000;
/** A context seen in fewer places than this is too rare to read one more neighbour. */
const MIN_PLACES = 10;
/** The contexts are all forgotten once they hold this many 4-byte numbers: 40 MB. */
const MAX_STORED_NUMBERS = 10_000_000;
/** About the room that a context takes besides its arrays, in such numbers. */
const NUMBERS_PER_CONTEXT = 100;
/** The number that stands before and after a word, as if it were a key. */
const EDGE = 0;

/** The places in the text that have some given neighbours, and each key's share of them. */
interface Context {
  readonly places: Int32Array;
  readonly shares: readonly number[];
  /** The contexts that have one more known neighbour, by that neighbour and its offset. */
  readonly narrower: Map<number, Context>;
}

function shareOf(shares: readonly number[], key: number): number {
  return shares[key] as number;
}

/** Letter n-grams, for the words that a list lacks. A context is counted when a question first needs it. */
export class Ngrams {
  /** The keys of the list, after an empty name for the edge. */
  readonly names: readonly string[];
  private readonly keys = new Numbering<string>();
  /** The keys of every word in a row, with `REACH` edges between two words. */
  private readonly text: Int32Array;
  /** The widest context: every letter, whatever its neighbours. */
  private readonly anywhere: Context;
  /** Working room for `chances`: each key's odds in one blank. */
  private readonly odds: Float64Array;
  /** Working room for `narrow`: the places that it keeps. */
  private readonly kept: Int32Array;
  private stored = 0;

  constructor({ words, accents }: Lexicon) {
    this.keys.add("");
    const keyOfLetter = new Map<string, number>();
    const text: number[] = [];
    const places: number[] = [];
    const step = Math.ceil(words.length / MAX_WORDS);
    for (let word = 0; word < words.length; word += step) {
      for (let gap = 0; gap < REACH; gap++) text.push(EDGE);
      for (const letter of quickLetters(itemAt(words, word))) {
        let key = keyOfLetter.get(letter);
        if (key === undefined) {
          key = this.keys.add(keyOf(letter, accents));
          keyOfLetter.set(letter, key);
        }
        places.push(text.push(key) - 1);
      }
    }
    this.names = this.keys.values;
    this.odds = new Float64Array(this.names.length);
    this.kept = new Int32Array(places.length);
    this.text = new Int32Array(text.length + REACH);
    this.text.set(text);
    this.anywhere = this.count(new Int32Array(places), []);
  }

  /** For an untried key, the chance that some blank hides it, judged on so many `neighbours` of each. */
  chances({ keys, tried }: Facts, neighbours = 2 * REACH): (name: string) => number {
    if (this.stored > MAX_STORED_NUMBERS) {
      this.anywhere.narrower.clear();
      this.stored = 0;
    }
    const known = [EDGE, ...keys.map((name) => this.keys.find(name)), EDGE];
    const { odds } = this;
    const open: number[] = [];
    this.names.forEach((name, key) => {
      if (key !== EDGE && !tried.has(name)) open.push(key);
    });
    // For each key, the chance that none of the blanks read so far hides it.
    const absent = new Float64Array(this.names.length).fill(1);
    for (let blank = keys.indexOf(BLANK); blank >= 0; blank = keys.indexOf(BLANK, blank + 1)) {
      const around = this.sharesAt(known, blank + 1, AROUND, neighbours);
      const before = this.sharesAt(known, blank + 1, BEFORE, neighbours);
      const after = this.sharesAt(known, blank + 1, AFTER, neighbours);
      // The three readings overlap, so their product would count each neighbour twice: hence its root.
      let total = 0;
      for (const key of open) {
        odds[key] = Math.sqrt(shareOf(around, key) * shareOf(before, key) * shareOf(after, key));
        total += floatAt(odds, key);
      }
      for (const key of open) absent[key] = floatAt(absent, key) * (1 - floatAt(odds, key) / total);
    }
    return (name) => 1 - floatAt(absent, this.keys.find(name) ?? EDGE);
  }

  /** Each key's share of one place, given its known neighbours in this order. */
  private sharesAt(
    known: readonly (number | undefined)[],
    place: number,
    order: readonly number[],
    neighbours: number,
  ): readonly number[] {
    let context = this.anywhere;
    let read = 0;
    for (const offset of order) {
      if (read === neighbours || context.places.length < MIN_PLACES) break;
      const neighbour = place + offset >= 0 ? known[place + offset] : undefined;
      if (neighbour === undefined) continue;
      context = this.narrow(context, offset, neighbour);
      read++;
    }
    return context.shares;
  }

  private narrow(context: Context, offset: number, neighbour: number): Context {
    const name = neighbour * (2 * REACH + 1) + offset;
    const known = context.narrower.get(name);
    if (known) return known;
    const { text, kept } = this;
    const { places } = context;
    let size = 0;
    for (let at = 0; at < places.length; at++) {
      const place = places[at] as number;
      if (text[place + offset] === neighbour) kept[size++] = place;
    }
    const narrower = this.count(kept.slice(0, size), context.shares);
    context.narrower.set(name, narrower);
    return narrower;
  }

  /** Each key's share of these places, blended with its share in the wider context: the more so as they are few. */
  private count(places: Int32Array, widerShares: readonly number[]): Context {
    const each = 1 / (places.length + SMOOTHING);
    const shares = this.names.map((_, key) => SMOOTHING * each * (widerShares[key] ?? 1 / this.names.length));
    for (let at = 0; at < places.length; at++) {
      const key = intAt(this.text, intAt(places, at));
      shares[key] = shareOf(shares, key) + each;
    }
    this.stored += places.length + 2 * shares.length + NUMBERS_PER_CONTEXT;
    return { places, shares, narrower: new Map() };
  }
}
