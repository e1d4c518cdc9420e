import { expect, test } from "vitest";
import { GRAPHEMES } from "../../src/words/sounds/progression.js";
import { SOUNDS } from "../../src/words/sounds/sounds.js";
import { readRows } from "./data.js";
import { cutWord, readExceptions } from "./graphemes.js";

const EXCEPTIONS = readExceptions();
const ROWS = readRows("fr");
const CUTS = new Map(ROWS.map(({ word }) => [word, cutWord(word, EXCEPTIONS.get(word))]));

/** Silent letters are in brackets, and a sound follows its letters unless it is named after them. */
function spell(graphemes) {
  const spellOne = ({ letters, sounds }) =>
    sounds.length === 0 ? `(${letters})` : sounds.join() === letters ? letters : `${letters}:${sounds}`;
  return graphemes.map(spellOne).join(" ");
}

test.each([
  "b a t eau:o",
  "b a n a n (e)",
  "ch am:an p i gn on",
  "p ou ss:s in",
  "m ai:è s:z on",
  "ch i:ill en:in",
  "f ill:i,ill (e)",
  "v i ll:l (e)",
  "s o l e:è il:ill",
  "n oy:oi,ill au:o",
  "p i ge:j on",
  "(h) i b ou",
  "t em:an (p) (s)",
  "s a m e:~ d i",
  "p a n i:ill er:é",
  "m e:è r",
  "gu:g i t a r (e)",
  "a dd:d i t:s i:ill on",
  "c:k œu:eu r",
  "g r an (d) -:~ p è r (e)",
  // Not among our words: a new one needs nothing more.
  "ch ou qu:k e:è tt:t (e) (s)",
])("the rules alone cut %s", (cut) => {
  const word = cut.replace(/:\S+|[() ]/g, "");
  expect(spell(cutWord(word))).toBe(cut);
});

test.each(["f e:a mm:m (e)", "ou r s", "ou t i (l)", "oi:o gn on"])("an exception cuts %s", (cut) => {
  expect(spell(CUTS.get(cut.replace(/:\S+|[() ]/g, "")))).toBe(cut);
});

test("a letter that no rule reads stops the build", () => {
  expect(() => cutWord("piña")).toThrow('no reading rule fits "ña" in "piña"');
});

test("every word is cut whole, into sounds and graphemes that can be chosen", () => {
  expect([...CUTS].filter(([word, cut]) => cut.map(({ letters }) => letters).join("") !== word)).toEqual([]);
  const used = (field) => new Set([...CUTS.values()].flat().flatMap((grapheme) => grapheme[field]));
  expect(used("sounds")).toEqual(new Set([...SOUNDS.map(({ id }) => id), "~"]));
  expect(used("taught")).toEqual(new Set([...GRAPHEMES, "!"]));
});

test("every exception is about one of our words, which the rules would misread", () => {
  const needless = [...EXCEPTIONS.keys()].filter(
    (word) => !CUTS.has(word) || JSON.stringify(CUTS.get(word)) === JSON.stringify(cutWord(word)),
  );
  expect(needless).toEqual([]);
});

test.each(SOUNDS)("the key word of [$id] has that sound and that picture", ({ id, keyWord, picture }) => {
  expect(CUTS.get(keyWord).flatMap(({ sounds }) => sounds)).toContain(id);
  expect(ROWS.find(({ word }) => word === keyWord).picture).toBe(picture);
});
