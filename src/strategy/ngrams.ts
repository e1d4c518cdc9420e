import { keyOf } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import type { Facts } from "./candidates.js";
import type { Lexicon } from "./lexicon.js";
import { numberOf, quickLetters } from "./shelf.js";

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
/** A rarer context is not worth narrowing. */
const MIN_PLACES = 10;
const MAX_STORED_NUMBERS = 10_000_000;
const NUMBERS_PER_CONTEXT = 100;
/** What stands before and after a word. */
const EDGE = 0;

/** The places in the text that have some given neighbours, and each key's share of them. */
interface Context {
  readonly places: Int32Array;
  readonly shares: readonly number[];
  readonly narrower: Map<number, Context>;
}

/** Letter n-grams, for the words that a list lacks. A context is counted when a question first needs it. */
export class Ngrams {
  /** The keys of the list, after an empty name for the edge. */
  readonly names: readonly string[];
  private readonly keyNumbers = new Map<string, number>([["", EDGE]]);
  private readonly text: Int32Array;
  private readonly anywhere: Context;
  private stored = 0;

  constructor({ words, accents }: Lexicon) {
    const keyOfLetter = new Map<string, number>();
    const text: number[] = [];
    const places: number[] = [];
    const step = Math.ceil(words.length / MAX_WORDS);
    for (let word = 0; word < words.length; word += step) {
      for (let gap = 0; gap < REACH; gap++) text.push(EDGE);
      for (const letter of quickLetters(words[word] as string)) {
        if (!keyOfLetter.has(letter))
          keyOfLetter.set(letter, numberOf(this.keyNumbers, keyOf(letter, accents)));
        places.push(text.push(keyOfLetter.get(letter) as number) - 1);
      }
    }
    this.names = [...this.keyNumbers.keys()];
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
    const known = [EDGE, ...keys.map((name) => this.keyNumbers.get(name)), EDGE];
    const open = this.names.map((name, key) => (key === EDGE || tried.has(name) ? 0 : 1));
    const absent = this.names.map(() => 1);
    const odds = this.names.map(() => 0);
    for (let blank = keys.indexOf(BLANK); blank >= 0; blank = keys.indexOf(BLANK, blank + 1)) {
      const around = this.sharesAt(known, blank + 1, AROUND, neighbours);
      const before = this.sharesAt(known, blank + 1, BEFORE, neighbours);
      const after = this.sharesAt(known, blank + 1, AFTER, neighbours);
      let total = 0;
      for (let key = 0; key < odds.length; key++) {
        const product = (around[key] as number) * (before[key] as number) * (after[key] as number);
        odds[key] = Math.sqrt(product) * (open[key] as number);
        total += odds[key] as number;
      }
      for (let key = 0; key < odds.length; key++) {
        absent[key] = (absent[key] as number) * (1 - (odds[key] as number) / total);
      }
    }
    return (name) => 1 - (absent[this.keyNumbers.get(name) ?? EDGE] as number);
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
    const { text } = this;
    const { places } = context;
    const kept: number[] = [];
    for (let at = 0; at < places.length; at++) {
      const place = places[at] as number;
      if (text[place + offset] === neighbour) kept.push(place);
    }
    const narrower = this.count(new Int32Array(kept), context.shares);
    context.narrower.set(name, narrower);
    return narrower;
  }

  private count(places: Int32Array, widerShares: readonly number[]): Context {
    const each = 1 / (places.length + SMOOTHING);
    const shares = this.names.map((_, key) => SMOOTHING * each * (widerShares[key] ?? 1 / this.names.length));
    for (let at = 0; at < places.length; at++) {
      const key = this.text[places[at] as number] as number;
      shares[key] = (shares[key] as number) + each;
    }
    this.stored += places.length + 2 * shares.length + NUMBERS_PER_CONTEXT;
    return { places, shares, narrower: new Map() };
  }
}
