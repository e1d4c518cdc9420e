import { intAt, itemAt } from "./arrays.js";

/** JavaScript's bit operators work on this many bits at once. */
export const BITS_PER_INTEGER = 32;

const ALL_BITS = -1;

/** A set of numbers from 0 to `size - 1`, with one bit for each. */
export class BitSet {
  private readonly chunks: Int32Array;

  constructor(size: number) {
    this.chunks = new Int32Array(Math.ceil(size / BITS_PER_INTEGER));
  }

  add(member: number): void {
    const chunk = Math.floor(member / BITS_PER_INTEGER);
    this.chunks[chunk] = intAt(this.chunks, chunk) | (1 << (member % BITS_PER_INTEGER));
  }

  /** The numbers below `size` that are in every required set and in no forbidden one, in ascending order. */
  static select(size: number, required: readonly BitSet[], forbidden: readonly BitSet[]): number[] {
    const members: number[] = [];
    for (let chunk = 0; chunk * BITS_PER_INTEGER < size; chunk++) {
      let bits = ALL_BITS;
      for (let at = 0; bits !== 0 && at < required.length; at++)
        bits &= intAt(itemAt(required, at).chunks, chunk);
      for (let at = 0; bits !== 0 && at < forbidden.length; at++)
        bits &= ~intAt(itemAt(forbidden, at).chunks, chunk);
      for (; bits !== 0; bits = withoutLowestBit(bits)) {
        const member = chunk * BITS_PER_INTEGER + lowestBit(bits);
        if (member < size) members.push(member);
      }
    }
    return members;
  }
}

function lowestBit(bits: number): number {
  return BITS_PER_INTEGER - 1 - Math.clz32(bits & -bits);
}

function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

/** How many bits of an integer are set. They are added up side by side: by twos, by fours, then by bytes. */
export function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  const bytes = (fours + (fours >>> 4)) & 0x0f0f0f0f;
  return Math.imul(bytes, 0x01010101) >>> 24;
}
