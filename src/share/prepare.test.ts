import { expect, test } from "vitest";
import { readWordFile } from "../../tests/doubles.js";
import { findWords } from "../words/selection.js";
import { anotherWord, listEntries } from "./prepare.js";

const ANIMALS = { language: "fr", level: "first", theme: "animaux" };
const ALL = await listEntries(readWordFile, ANIMALS, await findWords(readWordFile, ANIMALS));

test("built-in words come with a clue and a picture, and without the ids of our data", () => {
  expect(ALL.length).toBeGreaterThan(10);
  for (const entry of ALL) {
    expect(entry).toMatchObject({ clue: expect.any(String), picture: expect.any(String) });
    expect(Object.keys(entry).filter((key) => ["theme", "level", "partOfSpeech"].includes(key))).toEqual([]);
  }
});

test("a swap gives a word that is not unwanted, until there is none", async () => {
  const [first, rejected, ...others] = ALL.map(({ word }) => word.toUpperCase());
  expect(await anotherWord(readWordFile, ANIMALS, rejected, others, "a")).toEqual(ALL[0]);
  expect(await anotherWord(readWordFile, ANIMALS, rejected, [first, ...others], "a")).toBeUndefined();
});

test.each(["a", "b", "c"])("a swap keeps the spelling of the lesson's sound, with seed %s", async (seed) => {
  const other = await anotherWord(
    readWordFile,
    { language: "fr", level: "easy", sound: "o" },
    "bateau",
    [],
    seed,
  );
  expect(other).toMatchObject({
    word: expect.stringContaining("eau"),
    colours: expect.stringContaining("sss"),
  });
});
