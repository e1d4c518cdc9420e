import { expect, it } from "vitest";
import { loadList } from "../../tests/load-list.js";
import { addRows } from "./edit.js";

const WEEKS = "mot;semaine\ncœur;Une\ncôte;Une\nun COEUR;Deux\ncôté;Deux\ncôté;Deux";

it("reports each row that it leaves out, in printable text", async () => {
  const { entries, skipped } = await loadList(
    `mot;indice\nchat\n;seul\n12\nChat\nb\u0007ip\n${"x".repeat(200)}`,
    { toPlay: {} },
  );
  expect(entries).toStrictEqual([{ word: "chat" }]);
  expect(skipped).toEqual([
    { line: 3, text: "seul", reason: "empty" },
    { line: 4, text: "12", reason: "no-letter" },
    { line: 5, text: "Chat", reason: "duplicate" },
    { line: 6, text: "bip", reason: "control-character" },
    { line: 7, text: `${"x".repeat(120)}…`, reason: "too-long" },
  ]);
});

it("keeps a word once, or once in each group", async () => {
  expect((await loadList(WEEKS, { toPlay: {} })).rows).toEqual(["cœur||Une", "côte||Une", "côté||Deux"]);
  const { rows } = await loadList(WEEKS);
  expect(rows).toEqual(["cœur||Une", "côte||Une", "un COEUR||Deux", "côté||Deux"]);
});

it("filters before it looks for duplicates", async () => {
  const { rows, skipped } = await loadList(WEEKS, { toPlay: { where: { column: "2", value: " deux" } } });
  expect(rows).toEqual(["un COEUR||Deux", "côté||Deux"]);
  expect(skipped.map(({ line }) => line)).toEqual([6]);
});

it("counts rows of several forms, and keeps the first on request", async () => {
  const text = "l'acteur, l'actrice\nchat";
  expect(await loadList(text)).toMatchObject({ rows: ["l'acteur, l'actrice", "chat"], severalForms: 1 });
  expect(await loadList(text, { firstForm: true })).toMatchObject({
    rows: ["l'acteur", "chat"],
    severalForms: 1,
  });
});

it("makes two entries of a word with two articles or pronouns", async () => {
  const { rows } = await loadList("je mange\nil mange\nle tour\nla tour\nIl mange\ntour");
  expect(rows).toEqual(["je mange", "il mange", "le tour", "la tour"]);
});

it("tells the table's duplicates by the same rule", () => {
  const entries = [{ word: "tour", article: "le", group: "1" }];
  expect(addRows(entries, [{ word: "Tour", group: "1" }])).toHaveLength(1);
  expect(addRows(entries, [{ word: "tour", article: "la", group: "1" }])).toHaveLength(2);
  expect(addRows(entries, [{ word: "tour", article: "le", group: "2" }])).toHaveLength(2);
});

it.each(["chat;🐱", "🐱;chat", "chat : 🐱", "chat 🐱", "mot;indice\nchat;🐱", "mot;image\nchat;🐱"])(
  "takes the emoji of %j for a picture",
  async (text) => {
    const { entries } = await loadList(`${text}\n${text.replace(/.*\n/, "").replace("chat", "loup")}`);
    expect(entries).toMatchObject([
      { word: "chat", picture: "🐱" },
      { word: "loup", picture: "🐱" },
    ]);
  },
);

it.each([
  ["en", "on time\ndie out\nthe dog", ["on time", "die out", "dog"]],
  ["fr", "la vis\nA droite\nthe dog", ["vis", "A droite", "the dog"]],
  ["es", "unos gatos\nyo me lavo\na veces", ["gatos", "lavo", "a veces"]],
  ["de", "einen Hund\nsich waschen\nan sich", ["Hund", "waschen", "an sich"]],
  ["it", "gli alberi\nun'amica\nlo zaino", ["alberi", "amica", "zaino"]],
])("sets apart the articles of a list in %s", async (language, text, words) => {
  expect((await loadList(text, { language })).entries.map(({ word }) => word)).toEqual(words);
});
