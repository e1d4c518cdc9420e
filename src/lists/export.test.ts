import fc from "fast-check";
import { expect, it } from "vitest";
import { awkwardText, loadList } from "../../tests/load-list.js";
import { LANGUAGES } from "../core/language.js";
import { toLabel } from "./cell.js";
import { extractEntries } from "./entries.js";
import { writeCsv } from "./export.js";

it("writes what French Excel opens, with no live formula", () => {
  const entries = [
    { word: "arbre", article: "l'", clue: 'Le "grand" ; vert', group: "1" },
    { word: "-tion", clue: "=1+1", group: "@a" },
  ];
  expect(writeCsv({ entries }, "fr")).toBe(
    `\uFEFFMot;Indice;Groupe\r\nl'arbre;"Le ""grand"" ; vert";1\r\n'-tion;'=1+1;'@a\r\n`,
  );
  expect(writeCsv({ entries: [{ word: "cat" }] }, "en")).toBe("\uFEFFWord;Clue\r\ncat;\r\n");
});

it("reads back a row that has the words of the header", async () => {
  const entries = [{ word: "Mot", clue: "Indice" }, { word: "chat" }];
  expect((await loadList(writeCsv({ entries }, "fr"))).entries).toEqual(entries);
});

it("reads back words that look like headings", async () => {
  const entries = [{ word: "Semaine 2" }, { word: "mots de la semaine", article: "les" }, { word: "# chat" }];
  expect((await loadList(writeCsv({ entries }, "fr"))).entries).toEqual(entries);
});

it("keeps the title, the pictures, the unticked rows and the rows that have no group", async () => {
  const entries = [
    { word: "chat", picture: "🐱", group: "A" },
    { word: "loup", unticked: true },
  ];
  const csv = writeCsv({ title: "Semaine 2 ; bêtes", entries }, "fr");
  expect(await loadList(csv, { keepsUnticked: true })).toMatchObject({
    sheet: { title: "Semaine 2 ; bêtes" },
    skipped: [],
  });
  expect((await loadList(csv, { keepsUnticked: true })).entries).toEqual(entries);
  expect((await loadList(csv)).skipped).toEqual([{ line: 5, text: "loup", reason: "unticked" }]);
});

it("reads back the same entries in either language", async () => {
  const cell = fc.oneof(awkwardText, fc.constantFrom("", "nom", "1", "Semaine 2"));
  const rows = fc.array(fc.record({ line: fc.constant(1), cells: fc.tuple(awkwardText, cell, cell) }));
  const language = fc.constantFrom(...LANGUAGES);
  await fc.assert(
    fc.asyncProperty(rows, awkwardText, language, language, async (rows, typed, written, read) => {
      const sheet = { columns: ["", "", ""], rows };
      const { entries } = extractEntries(sheet, { word: 0, clue: 1, group: 2 }, { perGroup: true });
      fc.pre(entries.length > 0);
      const title = toLabel(typed);
      const bytes = new TextEncoder().encode(writeCsv({ title, entries }, written));
      const list = await loadList(bytes, { language: read, perGroup: true });
      expect(list.entries).toStrictEqual(entries);
      expect(list.sheet.title ?? "").toBe(toLabel(title));
      expect(list).toMatchObject({ skipped: [], columns: { ambiguous: false } });
    }),
    { numRuns: 100 },
  );
});
