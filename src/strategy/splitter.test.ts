import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridWith } from "../../tests/grids.js";
import type { LexiconOptions } from "./lexicon.js";
import { Splitter } from "./splitter.js";

function splitterOf(words: string[], options?: LexiconOptions) {
  const grid = gridWith(words, options);
  return { grid, splitter: new Splitter(grid, Int32Array.from(words.keys())) };
}

function bestKeysOf(list: string, count: number, options?: LexiconOptions): string {
  const { grid, splitter } = splitterOf(list.split(" "), options);
  return splitter
    .bestKeys(0, grid.words.length, count)
    .map((key) => grid.keyName(key))
    .join("");
}

describe("the best keys", () => {
  it("are the likeliest first, and no more than asked for", () => {
    expect([1, 2, 9].map((count) => bestKeysOf("AB CB CD CE", count))).toEqual(["C", "CB", "CBADE"]);
  });

  it("go by weight rather than by number", () => {
    expect(bestKeysOf("AA BB BC", 3, { weights: [5, 1, 1] })).toBe("ABC");
  });

  it("leave out a key that every word has in the same places", () => {
    expect(bestKeysOf("AB AC", 9)).toBe("BC");
  });

  it("are one key alone when it cannot miss and tells words apart", () => {
    expect(bestKeysOf("BA CA AD", 9)).toBe("A");
  });
});

describe("a split", () => {
  it("gathers each family of its range, the misses first, and moves no other word", () => {
    const lists = fc.uniqueArray(fc.stringMatching(/^[A-C]{3}$/), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(lists, fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat())), (words, cuts) => {
        const { grid, splitter } = splitterOf(words);
        // One after another, since each split must leave the shared room clean for the next.
        for (const [first, second, third] of cuts) {
          const start = first % words.length;
          const end = start + 1 + (second % (words.length - start));
          const key = third % grid.keyCount;
          const shown = (word: number) =>
            [...words[word]].map((letter) => +(letter === grid.keyName(key))).join("");
          const before = [...splitter.words];
          const range = before.slice(start, end);
          const [misses, ...hits] = [...new Set(["000", ...range.map(shown)])].map((answer) =>
            range.filter((word) => shown(word) === answer),
          );

          let family = splitter.split(start, end, key);
          expect(family).toBe(start + misses.length);
          expect([...splitter.words]).toEqual(
            before.toSpliced(start, range.length, ...misses, ...hits.flat()),
          );
          for (const { length } of hits) {
            expect(splitter.familyEnd(family, end, key)).toBe(family + length);
            family += length;
          }
        }
      }),
    );
  });

  it("has room for an answer in every cell", () => {
    const { splitter } = splitterOf(["e", "é", "è"]);
    expect(splitter.split(0, 3, 0)).toBe(0);
    expect([...splitter.words]).toEqual([0, 1, 2]);
  });
});

describe("the work counted", () => {
  const words = [..."BCDFGHJM"].map((letter) => `${letter}AL`);
  const workOf = (step: (splitter: Splitter) => unknown): number => {
    const { splitter } = splitterOf(words);
    step(splitter);
    return splitter.work;
  };

  it("for a split covers what it reads, wherever its words stand", () => {
    const workOn = (start: number, end: number) => workOf((splitter) => splitter.split(start, end, 0));
    expect(workOn(0, 2)).toBeGreaterThanOrEqual(2);
    expect(workOn(4, 8)).toBe(2 * workOn(0, 2));
  });

  it("for choosing a key covers a look at every cell and every key", () => {
    const keyCount = new Set(words.join("")).size;
    const cells = words.join("").length;
    expect(workOf((splitter) => splitter.bestKeys(0, 8, 1))).toBeGreaterThanOrEqual(cells + keyCount);
  });
});
