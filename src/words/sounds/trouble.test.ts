import { expect, test } from "vitest";
import { readWordFile } from "../../../tests/doubles.js";
import { troublesomeSounds } from "./trouble.js";

const known = (words) => words.split(" ").map((word) => ({ word, isKnown: true }));
const missed = (words) => words.split(" ").map((word) => ({ word, isKnown: false }));
const written = (word, text) => ({ word, isKnown: false, written: text });

test("a wrong spelling accuses only the sound that it gets wrong", async () => {
  const tries = [
    written("bateau", "le bato"),
    written("Chapeau", "chapo"),
    written("cœur", "coeure"),
    ...known("vélo"),
  ];
  expect(await troublesomeSounds(readWordFile, tries)).toEqual([
    { sound: "o", missed: 2, tried: 3, words: ["bateau", "Chapeau"] },
  ]);
});

test("lost words accuse the sound that they share and that the found words lack", async () => {
  const tries = [...missed("roi poire étoile"), ...known("rat rire tapis papa lit été tortue")];
  expect((await troublesomeSounds(readWordFile, tries)).map(({ sound }) => sound)).toEqual(["oi"]);
});

test.each([
  ["no try", []],
  ["one word, however often", [...missed("roi roi roi"), ...known("lit papa")]],
  ["missing everything", missed("roi poire étoile rat")],
  ["words that are not ours", [...missed("Zoé zozos"), ...known("lit")]],
])("nothing stands out from %s", async (_, tries) => {
  expect(await troublesomeSounds(readWordFile, tries)).toEqual([]);
});

test("the sound that goes wrong most often comes first", async () => {
  const tries = [
    ...[
      written("bateau", "bato"),
      written("chapeau", "chapo"),
      written("roi", "rwa"),
      written("poire", "pware"),
    ],
    ...known("vélo rat lit papa"),
  ];
  expect((await troublesomeSounds(readWordFile, tries)).map(({ sound }) => sound)).toEqual(["oi", "o"]);
});
