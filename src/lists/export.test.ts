import fc from "fast-check";
import { expect, it } from "vitest";
import { awkwardText, loadList } from "../../tests/load-list.js";
import { LANGUAGES, WORD_LANGUAGES } from "../core/language.js";
import { printable } from "../core/word.js";
import { toLabel } from "./cell.js";
import { addRows } from "./edit.js";
import { parseEntry } from "./entry.js";
import { writeCsv } from "./export.js";

async function readBack(csv: string, choices = {}) {
  const list = await loadList(new TextEncoder().encode(csv), choices);
  return { ...list, entries: list.entries.map(({ id, ...entry }) => entry) };
}

it("writes what French Excel opens, with no live formula", () => {
  const entries = [
    { word: "arbre", article: "l'", clue: 'Le "grand" ; vert', group: "1" },
    { word: "-tion", clue: "=1+1", group: "@a" },
  ];
  expect(writeCsv({ language: "fr", entries }, "fr")).toBe(
    `\uFEFFLangue :;fr\r\n\r\nMot;Indice;Groupe;À jouer\r\nl'arbre;"Le ""grand"" ; vert";1;oui\r\n'-tion;'=1+1;'@a;oui\r\n`,
  );
});

it("reads back the title, the language and every field, with no doubt on what was kept", async () => {
  const entries = [
    { word: "gatos", article: "unos", picture: "🐱", group: "A", gender: "m", plural: true },
    { word: "Semaine 2", determiner: "du", translation: "week" },
    { word: "lobo", unticked: true },
  ];
  const csv = writeCsv({ title: "Semaine 2 ; bêtes", language: "es", entries }, "fr");
  const list = await readBack(csv);
  expect([list.title, list.language, list.entries]).toEqual(["Semaine 2 ; bêtes", "es", entries]);
  expect((await readBack(csv, { toPlay: {} })).skipped).toEqual([
    { line: 7, text: "lobo", reason: "unticked" },
  ]);
});

it("reads back any entries, whatever the language of the interface", async () => {
  const cell = fc.oneof(awkwardText, fc.constantFrom("", "nom", "1", "Semaine 2", "Indice"));
  const rows = fc.array(fc.tuple(fc.oneof(awkwardText, cell), cell, cell));
  const [spoken, written] = [fc.constantFrom(...LANGUAGES), fc.constantFrom(...WORD_LANGUAGES)];
  await fc.assert(
    fc.asyncProperty(rows, awkwardText, spoken, written, async (rows, typed, spoken, language) => {
      const all = rows.flatMap(([word, clue, label]) => {
        const [parsed, group] = [parseEntry(word, clue, language), printable(label).replace(/^-$/, "")];
        return parsed.ok ? { ...parsed.value, ...(group && { group }) } : [];
      });
      const entries = addRows([], all);
      fc.pre(entries.length > 0);
      const title = toLabel(typed);
      const list = await readBack(writeCsv({ title, language, entries }, spoken));
      expect(list.entries).toStrictEqual(entries);
      expect(list).toMatchObject({ title: toLabel(title) || undefined, language, skipped: [], asked: [] });
    }),
    { numRuns: 200, seed: 1 },
  );
});
