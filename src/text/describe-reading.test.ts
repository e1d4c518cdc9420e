import { expect, test } from "vitest";
import { describeAlternative, describeSkipped, unusedColumns } from "./describe-reading.js";

test("unused columns are named once each, up to twenty", () => {
  const grid = { names: ["mot", "", "note"], unused: [1, 2] };
  expect(unusedColumns([grid, grid], "fr")).toMatch(/colonne 2, colonne 3 \(note\)\.$/);
  expect(unusedColumns([{ names: [], unused: [...Array(30).keys()] }], "en")).toMatch(/column 20…/);
  expect(unusedColumns([{ names: ["mot"], unused: [] }], "fr")).toBeUndefined();
});

test("a skipped row is told with its line, its text and its clue", () => {
  const row = { line: 4, text: "12", reason: "no-letter", clue: "une douzaine" };
  expect(describeSkipped(row, "fr")).toMatch(/4.*12.*lettre.*une douzaine/);
});

test("a column to choose goes by its name, or else its number", () => {
  const named = (name) => describeAlternative({ column: { index: 1, name }, choices: {} }, "fr");
  expect([named("anglais"), named("")]).toEqual(["anglais", "colonne 2"]);
});
