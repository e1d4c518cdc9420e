import { expect, it } from "vitest";
import { loadList } from "../../tests/load-list.js";

const WORDS = ["pin", "un sapin", "le chêne", "hêtre", "tilleul"];

it.each([
  ["Copie chaque mot trois fois.", "sentence"],
  ["Bon courage", "sentence"],
  ["Consigne : relire le soir", "label"],
  ["page 12", "label"],
  ["voir<script>", "markup"],
  ["frêne, orme", "several"],
  ["niño", "letters"],
  ["Ã©rable", "garbled"],
  ["orme : o-r-m-e", "clue"],
])("holds back %j among single words, as %s", async (line, doubt) => {
  const text = WORDS.toSpliced(3, 0, line).join("\n");
  const { rows, entries } = await loadList(text);
  expect([rows, entries[3]]).toMatchObject([WORDS, { doubt, unticked: true }]);
  expect((await loadList(text, { toPlay: {} })).skipped).toMatchObject([
    { line: 4, reason: "doubtful", doubt },
  ]);
  expect((await loadList(text, { toPlay: { takesDoubtful: true } })).rows).toHaveLength(6);
});

it.each([
  ["Qui dort dîne.", "Tel père, tel fils.", "La nuit porte conseil.", "Après la pluie, le beau temps."],
  [...WORDS, "au fur et à mesure", "pomme de terre", "Noël", "le Moyen Âge", "aujourd'hui", "c'est-à-dire"],
  ["bjørn", "løve", "sjøku", "katt", "hund"],
  ["Paris", "Le Havre", "Aix-en-Provence", "Lyon"],
])("has no doubt on a list that starts with %j", async (...lines) => {
  expect(await loadList(lines.join("\n"))).toMatchObject({ rows: { length: lines.length }, asked: [] });
});

it("asks for the encoding of garbled words, and shows them in each", async () => {
  const { alternatives } = await loadList(Buffer.from("\x8Et\x8E\nlapin\nv\x8Elo", "latin1"));
  expect(alternatives[0]).toEqual({ choices: { encoding: "macintosh" }, sample: ["été", "vélo", "lapin"] });
});
