import { describe, expect, test } from "vitest";
import { checkWork } from "../../src/cli/exercise/check.js";
import { starterFiles } from "../../src/exercise/starter.js";
import { checksOf, remarks } from "./checking.js";
import { altered, GAMES } from "./programs.js";

const [PYTHON, , CALLBACKS] = Object.values(GAMES).map((files) => Object.values(files)[0]);

test.each(Object.entries(GAMES))("a correct game passes: %s", async (_, files) => {
  expect(remarks(await checksOf(1, files))).toEqual({});
});

test("our own answer passes, with its bonus", async () => {
  const checks = await checkWork(1, { student: "", file: "examples/1-console.ts" });
  expect(new Set(checks.map(({ status }) => status))).toEqual(new Set(["passed"]));
});

describe("a faulty game is shown at its shortest", () => {
  test.each([
    [
      "affiche[i] = lettre",
      "affiche[i] = lettre; break",
      "lettres",
      /au lieu de.*\n.*\nLettres jouées : .\. /,
    ],
    [
      "affiche[i] = lettre",
      "affiche[i] = lettre; erreurs += 1",
      "gratuité",
      /de 7 à [456].*\nLettres jouées : .\. /,
    ],
    ["erreurs < 7", "erreurs < 6", "défaite", /après 6 erreurs.*\nLettres jouées : (. ){5}.\. /],
    ["DESSINS[erreurs]", "DESSINS[erreurs + 1]", "exécution", /pendu\.py, ligne 15.*IndexError/],
    [
      "        erreurs += 1",
      "        while erreurs < 7: pass",
      "exécution",
      /ne s'arrête pas \(pendu\.py, ligne 16\)/,
    ],
    ['input("Lettre : ")', '""', "exécution", /sans s'arrêter \(pendu\.py, ligne 6\)/],
    ["erreurs = 0", "erreurs = = 0", "exécution", /syntaxe \(pendu\.py, ligne 5\)/],
    ['input("Lettre : ").upper()', 'input("Lettre : ").lower()', "lettres", /même casse/],
  ])("in Python: %s → %s", async (passage, fault, name, message) => {
    const found = remarks(await checksOf(1, { "pendu.py": altered(PYTHON, passage, fault) }));
    expect(found[name]).toMatch(/^failed/);
    expect(found[name]).toMatch(message);
  });

  test.each([
    ["(7 - vies) +", "vies +", "bilan", /Le bilan annonce/],
    ["vues += lettre", "vue += lettre", "exécution", /pendu\.js, ligne 8.*ReferenceError/],
  ])("in JavaScript: %s → %s", async (passage, fault, name, message) => {
    const found = remarks(await checksOf(1, { "pendu.js": altered(CALLBACKS, passage, fault) }));
    expect(found[name]).toMatch(/^failed/);
    expect(found[name]).toMatch(message);
  });
});

test.each([
  ["an unreadable word", { "a.py": altered(PYTHON, '"".join(affiche)', 'affiche.count("_"), "inconnues"') }],
  ["a window", { "a.py": `import turtle\n${PYTHON}` }],
])("%s is unknown, and no fault", async (_, files) => {
  const statuses = (await checksOf(1, files)).map(({ status }) => status);
  expect(statuses.slice(1)).toEqual(Array(9).fill("unknown"));
  expect(statuses).not.toContain("failed");
});

test.each(["python", "javascript"])("the game to fill in is missing, in %s", async (tongue) => {
  const [, { name, text }] = starterFiles(1, tongue);
  expect((await checksOf(1, { [name]: text }))[0].status).toBe("missing");
});
