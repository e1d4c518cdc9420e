import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridWith } from "../../tests/grids.js";
import { habitResistance, resistance } from "./resistance.js";

/** Plays every line out: the guesser tries the key that most words hold, the earliest among equals. */
function mostMisses(words: string[], keys: readonly string[]): number {
  if (words.length === 1) return 0;
  const holders = (key: string) => words.filter((word) => word.includes(key)).length;
  const [key, ...others] = keys.toSorted((first, second) => holders(second) - holders(first));
  const shown = (word: string) => [...word].map((letter) => +(letter === key)).join("");
  const rest = keys.filter((other) => others.includes(other));
  return Math.max(
    ...[...new Set(words.map(shown))].map((answer) => {
      const family = words.filter((word) => shown(word) === answer);
      return +!answer.includes("1") + mostMisses(family, rest);
    }),
  );
}

describe("the resistance to a careful guesser", () => {
  it("is the most misses of any line of play", () => {
    const lists = fc.uniqueArray(fc.stringMatching(/^[A-H]{2}[AB]$/), {
      minLength: 1,
      maxLength: 30,
      size: "max",
    });
    fc.assert(
      fc.property(lists, (words) => {
        const grid = gridWith(words);
        expect(resistance(grid, Int32Array.from(words.keys()))).toBe(mostMisses(words, grid.keys.values));
      }),
    );
  });

  it("is nil among words that no key tells apart", () => {
    const grid = gridWith(["côte", "cote", "côté"], { lettersOnly: true });
    expect(resistance(grid, Int32Array.of(0, 1, 2))).toBe(0);
  });
});

describe("the resistance to a guesser who goes by habit", () => {
  // From the commonest down, the keys are A, B, C and D.
  const words = ["DDD", "CCC", "BBB", "AAA", "ABA", "ABC", "BAA", "AAC"];

  it.each([
    ["AAA", "", 0],
    ["ABC", "", 0],
    ["AAC", "", 1],
    ["DDD", "", 3],
    ["DDD", "B", 2],
    ["AAC", "A", 1],
    ["AAC", "C", 0],
    ["BBB DDD CCC", "", 3],
  ])("of %s, once %j is tried, is %d", (held, tried, misses) => {
    const set = Int32Array.from(held.split(" "), (word) => words.indexOf(word)).sort();
    expect(habitResistance(gridWith(words), new Set(tried))(set)).toBe(misses);
  });
});
