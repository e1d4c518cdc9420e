import { expect, test } from "vitest";
import { checkFunctions, functionColumns } from "./functions.js";
import { classCsv, classTable, detailedReport } from "./report.js";

const checks = [
  { name: "mot", status: "passed", message: "Bien." },
  { name: "dessin", status: "failed", message: "Faux.\n\u001B[2JVoyez." },
  { name: "bilan", status: "unknown", message: "Illisible." },
  { name: "accents", status: "missing", message: "Plus tard.", bonus: true },
];
const submission = { file: "léa.py", student: "léa", checks };
const columns = checks.map(({ name }) => name);

test("a student's report leaves the bonus out of the count, and control codes out of the terminal", () => {
  expect(detailedReport(submission).split("\n").slice(2)).toEqual([
    "  ✗ dessin           Faux.",
    "                      [2JVoyez.",
    "  ? bilan            Illisible.",
    "  – accents (bonus)  Plus tard.",
    "",
    "1 point sur 3, 1 à corriger, 1 sans conclusion.",
  ]);
});

test("the class has a table and a CSV file", () => {
  expect(classTable(columns, [submission])).toMatch(/léa +✓ +✗ +\? +– +1\/3\n.*0 copie sur 1 sans faute/s);
  expect(classCsv(columns, [submission])).toContain(
    "léa;réussi;à corriger;non vérifié;à écrire;1;3;léa.py;dessin : Faux.",
  );
});

test.each([2, 3])("the columns of form %i are its checks, in their order", async (form) => {
  const empty = { tongue: "python", functions: [], unparsed: [] };
  const names = (await checkFunctions(form, empty)).map(({ name }) => name);
  expect(functionColumns(form, "python")).toEqual(names);
});
