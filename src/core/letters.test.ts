import { expect, test } from "vitest";
import { capitals, cellsOf, wordKey } from "./letters.js";

test("ß and its capital are both SS", () => {
  expect(["Straße", "STRAẞE"].map(capitals)).toEqual(["STRASSE", "STRASSE"]);
});

test("marks stay with their letter, and those that have none share a cell", () => {
  expect(cellsOf("\u0301\u0300e\u0301t")).toEqual(["\u0301\u0300", "e\u0301", "t"]);
});

test("the key of a word is its letters alone", () => {
  expect(wordKey("Belle-sœur aînée", "fold")).toBe("BELLESOEURAINEE");
  expect(wordKey("Belle-sœur aînée", "strict")).toBe("BELLESOEURAÎNÉE");
});
