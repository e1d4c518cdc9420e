import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridWith } from "../../tests/grids.js";
import { ALPHABET } from "../core/letters.js";
import type { LexiconOptions } from "./lexicon.js";
import { safestKey } from "./search.js";

function safestOf(words: string[], lives: number, keys?: string, options?: LexiconOptions): string {
  const grid = gridWith(words, options);
  const numbers = [...(keys ?? grid.keys.values)].map((key) => grid.keys.find(key));
  return grid.keys.values[safestKey(grid, Int32Array.from(words.keys()), lives, numbers)];
}

/** The fewest words that any guesser loses who starts with `key`, by trying every letter everywhere. */
function lossAfter(key: string, words: string[], letters: string[], lives: number): number {
  const shown = (word: string) => [...word].map((letter) => +(letter === key)).join("");
  const rest = letters.filter((other) => other !== key);
  return [...new Set(words.map(shown))].reduce((total, answer) => {
    const family = words.filter((word) => shown(word) === answer);
    const left = answer.includes("1") ? lives : lives - 1;
    if (left === 0) return total + family.length;
    if (family.length === 1) return total;
    return total + Math.min(...rest.map((next) => lossAfter(next, family, rest, left)));
  }, 0);
}

describe("the safest key", () => {
  it("loses as few words as a brute force, even where the likeliest keys lead astray", () => {
    const lists = fc.uniqueArray(fc.stringMatching(/^[A-F]{3}$/), { minLength: 20, maxLength: 30 });
    fc.assert(
      fc.property(lists, fc.integer({ min: 2, max: 3 }), (words, lives) => {
        const letters = [...new Set(words.join(""))];
        const lossOf = (key: string) => lossAfter(key, words, letters, lives);
        expect(lossOf(safestOf(words, lives))).toBe(Math.min(...letters.map(lossOf)));
      }),
      { numRuns: 30 },
    );
  });

  it("is the earliest among equals", () => {
    expect(safestOf(["BAL", "CAL", "MAL"], 1, "CBM")).toBe("C");
  });

  it("counts as won the words that no key tells apart", () => {
    expect(safestOf(["côte", "cote", "note"], 1, "NC", { lettersOnly: true })).toBe("C");
  });

  it("is the best so far when the work runs out", () => {
    const common = ALPHABET.slice(0, 16);
    const letter = fc.constantFrom(...common);
    const words = new Set(fc.sample(fc.string({ unit: letter, minLength: 4, maxLength: 4 }), 300));
    expect(safestOf([...words, "ZZZZ"], 6, "ZA")).toBe("A");
  });
});
