import { expect, test } from "vitest";
import { readWordFile } from "../../tests/doubles.js";
import { chooseWord, fillAlbum } from "./album.js";
import { findWords } from "./selection.js";

test("found words fill their places, and the fullest page comes first", () => {
  const groups = [["chat", "chien"], ["cœur", "œil", "nez"], ["pomme"]].map((words) => ({
    entries: words.map((word) => ({ word })),
  }));
  const pages = fillAlbum(groups, new Set(["coeur", "nez", "pomme", "ailleurs"]));
  expect(pages.map(({ found, entries }) => [found.map(({ word }) => word), entries.length])).toEqual([
    [["cœur", "nez"], 3],
    [["pomme"], 1],
    [[], 2],
  ]);
});

const ANIMALS = { language: "fr", level: "easy", theme: "animaux" };
const gameOn = ({ word }, mode = "classic") => ({ word, mode, language: "fr", won: true });

test("no word comes twice until all have come, time after time", async () => {
  const selection = { ...ANIMALS, level: "first" };
  const all = (await findWords(readWordFile, selection)).map(({ word }) => word).sort();
  const history = [];
  while (history.length < 2 * all.length)
    history.push(gameOn(await chooseWord(readWordFile, selection, history, `seed${history.length}`)));
  const played = history.map(({ word }) => word);
  expect(played.slice(0, all.length).sort()).toEqual(all);
  expect(played.slice(all.length).sort()).toEqual(all);
});

test("a picture that the album lacks comes up about three times as often as one that it has", async () => {
  const pictured = (await findWords(readWordFile, ANIMALS)).filter(({ picture }) => picture);
  const half = Math.floor(pictured.length / 2);
  const [collected, lacking] = [pictured.slice(0, half), pictured.slice(-half)];
  const history = collected.map((entry) => gameOn(entry, "list"));
  const drawn = await Promise.all(
    Array.from({ length: 250 }, (_, seed) => chooseWord(readWordFile, ANIMALS, history, `seed${seed}`)),
  );
  const timesOf = (entries) =>
    drawn.filter((entry) => entries.some(({ word }) => word === entry.word)).length;
  expect(timesOf(lacking) / timesOf(collected)).toBeGreaterThan(2.2);
  expect(timesOf(lacking) / timesOf(collected)).toBeLessThan(4);
  expect(drawn[0]).toMatchObject({ theme: "Animaux", clue: expect.any(String) });
});

test("the dictionary, and a selection with no word, are left to their deck", async () => {
  for (const selection of [{ level: "dictionary" }, { theme: "nowhere" }])
    expect(await chooseWord(readWordFile, { language: "fr", ...selection }, [], "seed")).toBeUndefined();
});
