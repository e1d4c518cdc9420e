import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readQuestion } from "./candidates.js";
import { createLexicon } from "./lexicon.js";
import { Ngrams } from "./ngrams.js";

function chancesOn(words: string[], pattern: string, missed = "", neighbours?: number) {
  const lexicon = createLexicon(words);
  return new Ngrams(lexicon).chances(readQuestion(lexicon, { pattern, missed: [...missed] }), neighbours);
}

/** Each word many times over, since a rare context is not trusted. */
const often = (list: string) => list.split(" ").flatMap((word) => Array<string>(12).fill(word));

describe("n-grams", () => {
  it("share one blank among the untried keys of the list", () => {
    const chanceOf = chancesOn(often("bal mal mât pas"), "_AL", "p");
    expect([..."BMTS"].reduce((total, key) => total + chanceOf(key), 0)).toBeCloseTo(1);
    expect([..."ALPZ"].map(chanceOf)).toEqual([0, 0, 0, 0]);
  });

  it("give a key a chance in each blank", () => {
    expect(chancesOn(["ab"], "___", "", 0)("A")).toBeCloseTo(1 - 1 / 2 ** 3);
  });

  it("favour the commoner key, with or without its accents", () => {
    const chanceOf = chancesOn(["éèê", "aa"], "_", "", 0);
    expect(chanceOf("E")).toBeGreaterThan(chanceOf("A"));
  });

  it.each([
    ["the letter before", "ab cd", "A_", "B", "D"],
    ["the letter after", "ab cd", "_D", "C", "A"],
    ["the side that a letter is on", "baz zac", "YA_Y", "C", "B"],
    ["the start of the word", "ab", "_YYYY", "A", "B"],
    ["the end of the word", "ba", "YYYY_", "A", "B"],
    ["a letter four places before", "axxxb cxxxd", "CXXX_", "D", "B"],
    ["a letter four places after", "axxxb cxxxd", "_XXXD", "C", "A"],
    ["a letter beyond another blank", "axb cxd", "C__", "D", "B"],
    ["the letters before, when those after fit no word", "axxxb cxxxd", "CXXX_C", "D", "B"],
    ["a nearer letter before, likewise", "oaxxb ocxxd", "OCXX_C", "D", "B"],
    ["the letters after, when those before fit no word", "axxxb cxxxd", "D_XXXD", "C", "A"],
  ])("go by %s", (_, list, pattern, likely, unlikely) => {
    const chanceOf = chancesOn(often(list), pattern);
    expect(chanceOf(likely)).toBeGreaterThan(2 * chanceOf(unlikely));
  });

  it.each(["", "o", "oo", "ooo"])("weigh both sides together, across %j", (gap) => {
    // Either side alone leaves X and Y even.
    const spread = (word: string) => [...word].join(gap);
    const chanceOf = chancesOn(often("axb ayd cyb cxd").map(spread), spread("a_b").toUpperCase());
    expect(chanceOf("X")).toBeGreaterThan(2 * chanceOf("Y"));
  });

  it("do not narrow a context that they have seldom seen", () => {
    const chanceOf = chancesOn(["axb", "cxd", ...often("ooo")], "CX_");
    expect(chanceOf("D")).toBeCloseTo(chanceOf("B"));
  });

  it("answer the same whatever was asked before", () => {
    const lexicon = createLexicon(fc.sample(fc.stringMatching(/^[a-m]{5,8}$/), 300));
    const used = new Ngrams(lexicon);
    // Every letter at every distance from a blank, on either side.
    for (const pattern of [..."ABCDEFGHIJKL"].map((letter) => `____${letter}____`)) {
      const facts = readQuestion(lexicon, { pattern });
      expect(used.chances(facts)("M")).toBe(new Ngrams(lexicon).chances(facts)("M"));
    }
  });

  it("read no more neighbours than they are told", () => {
    const gapWith = (neighbours: number) => {
      const chanceOf = chancesOn(often("axb cxd"), "CX_", "", neighbours);
      return chanceOf("D") - chanceOf("B");
    };
    expect(gapWith(1)).toBeCloseTo(0);
    expect(gapWith(2)).toBeGreaterThan(0.1);
  });

  it("leave a small chance to a key never seen in that company", () => {
    expect(chancesOn(often("ab cd"), "A_")("D")).toBeGreaterThan(0);
  });
});
