import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridWith } from "../../tests/grids.js";
import { keyOf, lettersOf } from "../core/letters.js";
import { parseWord } from "../core/word.js";
import { BitSet } from "./bit-set.js";
import { isPlain, quickLetters } from "./plain-words.js";
import { MISS } from "./word-grid.js";

const word = fc.string({ unit: fc.constantFrom(..."aeéèbÿ"), minLength: 4, maxLength: 4 });
// More than 32 words, so that a bit set needs several numbers.
const grids = fc.array(word, { minLength: 1, maxLength: 70, size: "max" }).map((words) => gridWith(words));

/** What a guess of `key` shows in each blank. */
const shownBy = (key: string, word: string) =>
  lettersOf(word).map((letter) => (keyOf(letter, "fold") === key ? letter : ""));

describe("a plain word", () => {
  it("is any usual word, which spares a dictionary the slow path", () => {
    expect(["élève", "ÇA", "cœur", "straße", "a-b", "a".repeat(61)].filter(isPlain)).toEqual(["élève", "ÇA"]);
  });

  it("is read as the slow path would read it", () => {
    const characters = Array.from({ length: 0x250 }, (_, code) => String.fromCharCode(code));
    for (const text of characters.map((character) => `a${character}`).filter(isPlain)) {
      expect(parseWord(text)).toEqual({ ok: true, value: text });
      // The space keeps `parseWord` from its own short cut.
      expect(parseWord(` ${text}`)).toEqual({ ok: true, value: text });
      expect([...quickLetters(text)]).toEqual(lettersOf(text));
    }
  });
});

describe("a grid", () => {
  it("gives two words one answer exactly when they show the same", () => {
    fc.assert(
      fc.property(grids, (grid) => {
        for (const [key, name] of grid.keys.values.entries()) {
          const answers = [MISS, ...grid.answersTo(key)];
          const shown = [",,,", ...grid.words.map((word) => shownBy(name, word).join())];
          expect(answers.map((answer) => answers.indexOf(answer))).toEqual(
            shown.map((one) => shown.indexOf(one)),
          );
        }
      }),
    );
  });

  it("knows the words that hold a key, in one blank or in any", () => {
    fc.assert(
      fc.property(grids, (grid) => {
        for (const [key, name] of grid.keys.values.entries()) {
          for (const blank of [undefined, 0, 1, 2, 3]) {
            const holders = BitSet.select(grid.words.length, [grid.holders(key, blank)], []);
            const holds = (word: string) =>
              shownBy(name, word).some((letter, at) => letter && at === (blank ?? at));
            expect(holders.map((word) => grid.spell(word))).toEqual(grid.words.filter(holds));
          }
        }
      }),
      { numRuns: 30 },
    );
  });

  it("has no accent among its letters when a person points at places", () => {
    const grid = gridWith(["été", "ère"], { lettersOnly: true });
    const letters = [0, 1].flatMap((word) => grid.lettersOf(word));
    expect(letters.map((letter) => grid.letters.values[letter]).join("")).toBe("ETEERE");
  });
});
