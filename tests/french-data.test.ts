import { describe, expect, test } from "vitest";
import { readRows } from "../scripts/words/data.js";
import { SIGHT_WORDS } from "../src/words/catalog.js";
import { withDeterminer } from "../src/words/determiner.js";
import { lookUp } from "../src/words/look-up.js";
import { readWordFile } from "./doubles.js";

describe("the French sight words", () => {
  const rows = readRows("fr");
  const sightWords = rows.filter(({ theme }) => theme === SIGHT_WORDS);

  test("are 80 or more, all easy, with no picture", () => {
    expect(sightWords.length).toBeGreaterThanOrEqual(80);
    expect(sightWords.map(({ word }) => word)).toEqual(
      expect.arrayContaining(["dans", "avec", "mais", "toujours"]),
    );
    expect(sightWords.filter(({ level, picture }) => level !== "easy" || picture)).toEqual([]);
  });

  test("each have a sentence with one gap, then perhaps a gloss in brackets", () => {
    expect(sightWords.filter(({ clue }) => !/^[^_()]+___[^_()]+( \([^_()]+\))?$/.test(clue))).toEqual([]);
  });

  test("are the only words whose clue has a gap", () => {
    expect(rows.filter(({ theme, clue }) => theme !== SIGHT_WORDS && clue.includes("_"))).toEqual([]);
  });
});

describe("the French determiners", () => {
  /** These begin with a vowel sound or an h, and still take « le » or « la ». */
  const UNELIDED = /^(hain|hal(?!e|l)|hâ|han|har(?!m)|has|hau|hen|hip-|hoc|hont|hoq|hou|yog)/;

  function definiteArticleOf({ word, gender }) {
    if (gender.endsWith("p")) return "les";
    if (/^[aeiouœh]/.test(word.normalize("NFD")) && !UNELIDED.test(word)) return "l'";
    return gender === "m" ? "le" : "la";
  }

  test("are the definite article that agrees with the noun, except for months and two hours", () => {
    const others = readRows("fr").filter(
      (row) => row.determiner && row.determiner !== definiteArticleOf(row),
    );
    expect(others.map(withDeterminer).join(", ")).toBe(
      "le mois d'août, le mois d'avril, le mois de décembre, le mois de février, le mois de janvier, " +
        "le mois de juillet, le mois de juin, le mois de mai, le mois de mars, à midi, à minuit, " +
        "le mois de novembre, le mois d'octobre, le mois de septembre",
    );
  });

  test.each([
    ["argent", "l'argent"],
    ["judo", "le judo"],
    ["magie", "la magie"],
    ["neige", "la neige"],
    ["riz", "le riz"],
    ["droite", "la droite"],
    ["ouest", "l'ouest"],
    ["honte", "la honte"],
    ["huile", "l'huile"],
    ["échecs", "les échecs"],
    ["oxygène", "l'oxygène"],
    ["houille", "la houille"],
    ["lundi", "un lundi"],
    ["glace", "une glace"],
    ["lunettes", "des lunettes"],
    ["madame", "madame"],
  ])("teach %s as « %s »", async (word, taught) => {
    const found = await lookUp(readWordFile, "fr", [word]);
    expect(withDeterminer(found.get(word))).toBe(taught);
  });
});
