import fc from "fast-check";
import { expect, it } from "vitest";
import { awkwardText } from "../../tests/load-list.js";
import { withArticle } from "../core/word.js";
import { firstFormOf, MAX_CLUE_LENGTH, parseEntry } from "./entry.js";

it.each([
  ["un lapin", "un", "lapin"],
  ["L’arbre", "L’", "arbre"],
  ["de l'eau", "de l'", "eau"],
  ["il se couche", "il se", "couche"],
  ["elle s'en va", "elle s'", "en va"],
  ["j'aime", "j'", "aime"],
  ["le/la élève", "le/la", "élève"],
  ["un(e) ami(e)", "un", "ami"],
  ["la\u00A0pomme de terre", "la", "pomme de terre"],
  ["abattre [qch (ou qqn)]", undefined, "abattre"],
  ["« petit_de\u0301jeuner »", undefined, "petit déjeuner"],
  ...["le", "lapin", "l'un", "a priori", "arc-en-ciel", "d'abord", "le 14"].map((word) => [
    word,
    undefined,
    word,
  ]),
])("splits %j", (text, article, word) => {
  expect(parseEntry(text ?? "")).toEqual({ ok: true, value: { article, word } });
});

it.each([
  ["123", "no-letter"],
  ["(note)", "no-letter"],
  ["a".repeat(61), "too-long"],
  ["(".repeat(5000), "too-long"],
  ["chat\u001B[2J", "control-character"],
])("refuses a bad word, case %#", (text, problem) => {
  expect(parseEntry(text)).toEqual({ ok: false, problem });
});

it("drops a clue that is only the word, and cuts a long one between words", () => {
  expect(parseEntry("table", "Table.")).toStrictEqual({ ok: true, value: { word: "table" } });
  expect(parseEntry("chat", "miaule ".repeat(99))).toMatchObject({
    value: { clue: `${"miaule ".repeat(42).trim()}…` },
  });
});

it("finds the first of several forms", () => {
  expect(
    ["l'acteur, l'actrice", "beau / belle", "le/la élève", "scier (bois, fer)"].map(firstFormOf),
  ).toEqual(["l' acteur", "beau", undefined, undefined]);
});

it("changes nothing in an entry that it made", () => {
  const clues = fc.tuple(awkwardText, fc.nat(40)).map(([text, count]) => text.repeat(count));
  fc.assert(
    fc.property(awkwardText, clues, (text, clueText) => {
      const parsed = parseEntry(text, clueText);
      if (!parsed.ok) return;
      const { article, word, clue = "", picture = "" } = parsed.value;
      expect(parseEntry(`${withArticle(article, word)} ${picture}`, clue)).toStrictEqual(parsed);
      expect(clue.length).toBeLessThanOrEqual(MAX_CLUE_LENGTH);
    }),
    { numRuns: 200 },
  );
});
