import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridWith } from "../../tests/grids.js";
import { habitResistance, resistance } from "./resistance.js";

/** Plays every line out: the guesser tries the key that most words hold, the earliest among equals. */
function mostMisses(words: string[], keys: readonly string[], endings = words): number {
  if (words.length === 1) return endings.includes(words[0]) ? 0 : Number.NEGATIVE_INFINITY;
  const holders = (key: string) => words.filter((word) => word.includes(key)).length;
  const [key, ...others] = keys.toSorted((first, second) => holders(second) - holders(first));
  const shown = (word: string) => [...word].map((letter) => +(letter === key)).join("");
  const rest = keys.filter((other) => others.includes(other));
  return Math.max(
    ...[...new Set(words.map(shown))].map((answer) => {
      const family = words.filter((word) => shown(word) === answer);
      return +!answer.includes("1") + mostMisses(family, rest, endings);
    }),
  );
}

describe("the resistance to a careful guesser", () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[A-H]{2}[AB]$/), {
    minLength: 1,
    maxLength: 30,
    size: "max",
  });

  it("is the most misses of any line of play", () => {
    fc.assert(
      fc.property(lists, (words) => {
        const grid = gridWith(words);
        expect(resistance(grid, Int32Array.from(words.keys()))).toBe(mostMisses(words, grid.keys.values));
      }),
    );
  });

  it("counts only the lines that end on a wanted word, when asked", () => {
    fc.assert(
      fc.property(lists, fc.integer({ min: 1, max: 9 }), (words, step) => {
        const grid = gridWith(words);
        const isWanted = (word: number) => word % step === 0;
        const endings = words.filter((_, word) => isWanted(word));
        expect(resistance(grid, Int32Array.from(words.keys()), isWanted)).toBe(
          mostMisses(words, grid.keys.values, endings),
        );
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
