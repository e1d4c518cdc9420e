import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** FNV-1a on 32 bits. Stored links carry this number, so it must never change. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value >>> 0;
}

/** Draws whole numbers from 0 to `bound - 1`: the same ones for the same seed, on any platform. */
export function seededDice(seed: string): (bound: number) => number {
  const generator = xoroshiro128plus(hash(seed) | 0);
  // The first outputs still resemble the seed.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/**
 * The item at `place` in an endless run of shuffles of `size` items: none comes twice until all have come.
 * This is a Fisher–Yates shuffle that remembers only its swaps, so a huge list costs nothing.
 */
export function shuffledIndex(seed: string, size: number, place: number): number {
  const roll = seededDice(`${seed}/${Math.floor(place / size)}`);
  const swapped = new Map<number, number>();
  let drawn = 0;
  for (let step = 0; step <= place % size; step++) {
    const other = step + roll(size - step);
    drawn = swapped.get(other) ?? other;
    swapped.set(other, swapped.get(step) ?? step);
  }
  return drawn;
}
