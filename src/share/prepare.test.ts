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

test("a swap gives a word that the list lacks, until there is none", async () => {
  const capitalised = ALL.slice(1).map(({ word }) => ({ word: word.toUpperCase() }));
  expect(await anotherWord(readWordFile, ANIMALS, capitalised, "a")).toEqual(ALL[0]);
  expect(await anotherWord(readWordFile, ANIMALS, ALL, "a")).toBeUndefined();
});
