import { describe, expect, it } from "vitest";
import { gridWith } from "../../tests/grids.js";
import { ALPHABET } from "../core/letters.js";
import { MAX_MINIMAX_WORDS } from "./minimax.js";
import { findProofs } from "./proofs.js";

function proofsIn(words: string[], misses: number, count = 1, budget = 1_000_000): string[][] {
  const grid = gridWith(words);
  return findProofs(grid, Int32Array.from(words.keys()), misses, count, budget).map((proof) =>
    Array.from(proof.words, (word) => grid.spell(word)),
  );
}

const spell = (form: string, letters: Iterable<string>) =>
  Array.from(letters, (letter) => form.replaceAll("_", letter));

/** More letters than minimax takes words. */
const MANY_LETTERS = [...ALPHABET, ..."БГДЖЗИЛ"];
/** Words that have no neighbour, and are too many to be taken all together. */
const strangers = spell("_____", MANY_LETTERS);

describe("the search for proofs", () => {
  it("takes a few words all together, however unlike", () => {
    expect(proofsIn(["AAAA", "BBBB", "CCCC"], 2)).toEqual([["AAAA", "BBBB", "CCCC"]]);
  });

  it("takes all together as many words as minimax can", () => {
    const words = strangers.slice(0, MAX_MINIMAX_WORDS);
    expect(proofsIn(words, 2)).toEqual([words]);
  });

  it.each(["_APIN", "LAPI_", "_A_IN", "_A_I_"])("picks the words like %s out of many", (form) => {
    const alike = spell(form, "BCD");
    expect(proofsIn([...strangers, ...alike], 2)).toEqual([alike]);
  });

  it("gives the largest sets first, and no more than it is asked for", () => {
    const [small, large] = [spell("_APIN", "LST"), spell("_OULE", "BCFM")];
    const words = [...small, ...strangers, ...large];
    expect(proofsIn(words, 2, 1)).toEqual([large]);
    expect(proofsIn(words, 2, 2)).toEqual([large, small]);
  });

  it("gives up when its budget runs out, unless it has found a proof already", () => {
    const words = [...strangers, ...spell("_APIN", "LST"), ...spell("BOU_E", "CDL")];
    expect(proofsIn(words, 2, 2, 0)).toEqual([]);
    expect(proofsIn(words, 2, 2, words.length)).toHaveLength(2);
  });

  it("spends its budget on the sets that prove nothing too", () => {
    // Every key of these words is a hit, so they force no miss.
    const decoys = spell("_APIN", "APIN");
    const words = [...strangers, ...decoys, ...spell("_OULE", "BCF")];
    const toReadOnce = words.length + decoys.join("").length;
    expect(proofsIn(words, 2, 1, toReadOnce)).toEqual([]);
    expect(proofsIn(words, 2, 1)).toEqual([spell("_OULE", "BCF")]);
  });

  it("keeps the closest words of a set too large for minimax", () => {
    const close = ["_AON", "_EON", "_ION"].flatMap((form) => spell(form, "BCЯ"));
    const [proof] = proofsIn([...spell("__ON", MANY_LETTERS), ...close].sort(), 4);
    expect(proof).toHaveLength(MAX_MINIMAX_WORDS);
    expect(proof).toEqual(expect.arrayContaining(close));
  });
});
