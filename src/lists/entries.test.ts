import { expect, it } from "vitest";
import { loadList } from "../../tests/load-list.js";

const WEEKS = "mot;semaine\ncœur;Une\ncôte;Une\nun COEUR;Deux\ncôté;Deux\ncôté;Deux";

it("reports each row that it leaves out, in printable text", async () => {
  const { entries, skipped } = await loadList(
    `mot;indice\nchat\n;seul\n12\nChat\nb\u0007ip\n${"x".repeat(200)}`,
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
  expect((await loadList(WEEKS)).rows).toEqual(["cœur||Une", "côte||Une", "côté||Deux"]);
  const { rows } = await loadList(WEEKS, { perGroup: true });
  expect(rows).toEqual(["cœur||Une", "côte||Une", "un COEUR||Deux", "côté||Deux"]);
});

it("filters before it looks for duplicates", async () => {
  const { rows, skipped } = await loadList(WEEKS, { where: { column: 1, value: " deux" } });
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
