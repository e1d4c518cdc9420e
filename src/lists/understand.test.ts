import { expect, it } from "vitest";
import { sheetOf } from "../../tests/load-list.js";
import { understand, withRole } from "./understand.js";

const tab = async (name: string, text: string) => ({ ...(await sheetOf(text)), name });

it("makes one list of a workbook, with a group for each tab but its instructions", async () => {
  const sheets = [
    await tab("Mer", "Mots de la mer\nmot;indice\ncrabe;il pince\n12;rien"),
    await tab("Feuil2", "Les bois\nmot;indice\ncrabe;égaré\nloup;il hurle"),
    await tab("Lisez-moi", "Ne pas modifier ce classeur."),
  ];
  const { entries, reading } = understand(sheets, { language: "fr" });
  expect(entries.map(({ word, group }) => `${word} ${group}`)).toEqual([
    "crabe Mer",
    "crabe Les bois",
    "loup Les bois",
  ]);
  expect(reading).toMatchObject({
    title: undefined,
    grids: [{ tabs: ["Mer", "Feuil2"] }],
    skipped: [
      { tab: "Mer", line: 4 },
      { tab: "Lisez-moi", reason: "heading" },
    ],
  });
  expect(understand(sheets, { language: "fr", tab: 1 }).reading.title).toBe("Les bois");
});

it("follows the roles chosen, and takes the language that the header names", async () => {
  const sheets = [await sheetOf("français;italien\nles arbres;gli alberi")];
  const [{ shape, roles }] = understand(sheets, { language: "fr" }).reading.grids;
  const { entries, reading } = understand(sheets, {
    language: "fr",
    roles: { [shape]: withRole(roles, 1, "word") },
  });
  expect([reading.language, entries]).toEqual([
    "it",
    [{ word: "alberi", article: "gli", clue: "les arbres" }],
  ]);
});

it.each([
  ["Español;Français", true],
  ["English;français", true],
  ["français;English", false],
  ["Mot français;Traduction espagnol", false],
  ["Français;Indice", false],
])("under %s, asks which column holds the words: %s", async (header, isAmbiguous) => {
  const sheets = [await sheetOf(`${header}\nel niño;l'enfant\nla casa;la maison`)];
  const [grid] = understand(sheets, { language: "fr" }).reading.grids;
  expect(grid.isAmbiguous).toBe(isAmbiguous);
  const answered = understand(sheets, { language: "fr", roles: { [grid.shape]: grid.roles } });
  expect(answered.reading.grids[0].isAmbiguous).toBe(false);
});

it("never leaves a table without its column of words", () => {
  expect(withRole({ word: 0, clue: 1 }, 0, "group")).toEqual({ word: 0, clue: 1 });
  expect(withRole({ word: 0, clue: 1 }, 1, "group")).toEqual({ word: 0, group: 1 });
  expect(withRole({ word: 0, clue: 1 }, 1, undefined)).toEqual({ word: 0 });
});
