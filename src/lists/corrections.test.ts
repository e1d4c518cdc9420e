import { expect, it } from "vitest";
import { loadList } from "../../tests/load-list.js";
import { keepCorrections } from "./corrections.js";
import { retypeRow, rowKey } from "./edit.js";

const FILE = "mot;indice\nchein;dog\nchat;cat\nrat;mouse\nloup;wolf";

async function rereadAfterEdits(roles: object) {
  const { entries: read, grids } = await loadList(FILE);
  const [dog, cat, , wolf] = retypeRow(read, rowKey(read[0]), { word: "chien" }, "fr").value;
  const edited = [dog, { ...cat, picture: "🐱" }, { ...wolf, unticked: true }, { word: "ours" }];
  const again = await loadList(FILE, { roles: { [grids[0].shape]: roles } });
  return keepCorrections(edited, read, again.entries, "fr");
}

it("keeps corrections, pictures, ticks, deletions, additions and ids through a new reading", async () => {
  expect(await rereadAfterEdits({ word: 0 })).toEqual([
    { id: "0.2.0", word: "chien" },
    { id: "0.3.0", word: "chat", picture: "🐱" },
    { id: "0.5.0", word: "loup", unticked: true },
    { word: "ours" },
  ]);
});

it("moves a correction with its text when words and clues change places", async () => {
  const entries = await rereadAfterEdits({ word: 1, clue: 0 });
  expect(entries.map(({ word, clue }) => [word, clue].join())).toEqual([
    "dog,chien",
    "cat,chat",
    "wolf,loup",
    "ours,",
  ]);
});
