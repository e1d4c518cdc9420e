import { expect, test } from "vitest";
import { fillAlbum } from "./album.js";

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
