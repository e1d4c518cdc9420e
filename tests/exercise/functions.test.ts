import { describe, expect, test } from "vitest";
import { checkWork } from "../../src/cli/exercise/check.js";
import { starterFiles } from "../../src/exercise/starter.js";
import { checksOf, remarks } from "./checking.js";
import { altered, DOTS_PY, DOTS_TS, SERIES_PY } from "./programs.js";

const like = (expected) =>
  Object.fromEntries(
    Object.entries(expected).map(([name, pattern]) => [name, expect.stringMatching(pattern)]),
  );

const GAME_PY =
  'while True:\n    try:\n        lettre = input("Lettre : ")\n    except:\n        print("?")\n';
const GAME_TS = `import { createInterface } from "node:readline/promises";
const rl = createInterface({ input: process.stdin, output: process.stdout });
rl.on("close", () => process.exit());
while (true) console.log(await rl.question("Lettre : "));
`;

describe("correct functions pass", () => {
  test.each([
    ["in Python", 2, { "a.py": SERIES_PY }],
    [
      "on lists of letters",
      2,
      {
        "a.py": altered(
          SERIES_PY,
          "trouvees + lettre, tentees + lettre",
          "trouvees + [lettre], tentees + [lettre]",
        ).replace("tentees + lettre", "tentees + [lettre]"),
      },
    ],
    [
      "with a dictionary beside them",
      2,
      {
        "a.py": altered(SERIES_PY, "(mots):", '():\n    mots = open("mots.txt").read().split()'),
        "mots.txt": "chat\nchien\n",
      },
    ],
    ["saved on Windows", 3, { "a.py": `\uFEFF${DOTS_PY.replaceAll("\n", "\r\n")}` }],
    [
      "around a game that swallows every error",
      3,
      { "a.py": altered(DOTS_PY, "def caché", `${GAME_PY}def caché`) },
    ],
    ["in a neighbour that starts a game", 3, { "a.py": "import outils\n", "outils.py": DOTS_PY + GAME_PY }],
    ["while they print", 3, { "a.py": altered(DOTS_PY, "i += 1", 'i += 1; print("\\0", i)') }],
    ["in TypeScript, exported or not", 3, { "a.ts": DOTS_TS }],
    ["below a game that awaits", 3, { "a.ts": GAME_TS + DOTS_TS }],
    [
      "behind an import",
      3,
      { "a.ts": 'import { decouvre } from "./b.js";\ndecouvre("", "", []);', "b.ts": DOTS_TS },
    ],
    [
      "in a sloppy script",
      3,
      {
        "a.js": `mot = prompt("Mot ?")\nfor (;;) prompt()\n${DOTS_TS.replace(/: (string|boolean|number\[\])|export /g, "").replace("let i", "i")}`,
      },
    ],
  ])("%s", async (_, form, files) => {
    expect(remarks(await checksOf(form, files))).toEqual({});
  });

  test.each([2, 3])("in pendu/cours, for form %i, with its bonus", async (form) => {
    const checks = await checkWork(form, { student: "", file: "src/course/index.ts" });
    expect(new Set(checks.map(({ status }) => status))).toEqual(new Set(["passed"]));
  });
});

describe("a fault is told on its smallest case, and the other functions still pass", () => {
  test.each([
    ["len(mots) - 1", "len(mots) - 2", { choisir_mot: /jamais "pendu"/ }],
    ["len(mots) - 1", "len(mots)", { choisir_mot: /a\.py, ligne 4.*IndexError/ }],
    ["random.randint(0, len(mots) - 1)", "0", { choisir_mot: /hasard/ }],
    ["return mots[", "return 1, mots[", { choisir_mot: /une chaîne, et non une liste/ }],
    [
      "return resultat",
      "print(resultat)",
      { mot_a_afficher: /renvoie None au lieu de "_".*\nAfficher n'est pas/ },
    ],
    [
      "c in lettres else",
      "c in lettres and c not in resultat else",
      { mot_a_afficher: /\("aa", "a"\).*\n.*première/ },
    ],
    [
      "len(s) != 1 or not s.isalpha()",
      "len(s) != 1",
      { valider_lettre: /\("7", ""\) renvoie 0 au lieu de 1/ },
    ],
    ["len(s) != 1 or not s.isalpha()", "not s.isalpha()", { valider_lettre: /trop longue/ }],
    ["    return True", "        return True", { a_trouve: /renvoie True au lieu de False.*\n.*return/ }],
    ['" ".join(s)', '" ".join(s) + " "', { intercaller_espaces: /\("."\).*\n.*de trop/ }],
    ["essais - 1", "essais", { tour_de_jeu: /coûte un essai/ }],
    ["essais, trouvees + lettre", "essais, lettre", { tour_de_jeu: /celles d'avant/ }],
    ["trouvees, tentees + lettre", "trouvees, tentees", { tour_de_jeu: /s'ajoute aux lettres tentées/ }],
  ])("form 2: %s → %s", async (passage, fault, expected) => {
    expect(remarks(await checksOf(2, { "a.py": altered(SERIES_PY, passage, fault) }))).toEqual(
      like(expected),
    );
  });

  test.each([
    [
      "return lettre in mot",
      "return mot.find(lettre) > 0",
      { est_une_lettre: /\("(.)", "\1"\) renvoie False/ },
    ],
    [
      "return lettre in mot",
      "return str(lettre in mot)",
      { est_une_lettre: /un booléen, et non une chaîne/ },
    ],
    [
      "return lettre in mot",
      "return input() in mot",
      { est_une_lettre: /saisie au clavier \(a\.py, ligne 2\)/ },
    ],
    ["return lettre in mot", "import os; os._exit(3)", { est_une_lettre: /^failed.*\n.*arrêt brutal/ }],
    ["return lettre in mot", "pass", { est_une_lettre: /^missing/ }],
    [
      "append(i)",
      "append(mot.index(lettre))",
      { caractères: /\("i", "ii"\) renvoie \[0, 0\].*\n.*première/ },
    ],
    [
      "append(i)",
      "append(i + 1)",
      { caractères: /\("i", "i"\) renvoie \[1\] au lieu de \[0\].*\n.*indice 0/ },
    ],
    ["        i += 1", "        for _ in mot: pass", { caractères: /ne s'arrête pas \(a\.py, ligne 7\)/ }],
    ["        i += 1", "        print(mot * 99)", { caractères: /sans s'arrêter \(a\.py, ligne 7\)/ }],
    ["i < len(mot):", "i < len(mot)", { fichier: /syntaxe \(a\.py, ligne 7\)/, caractères: /^failed/ }],
    [
      "cache = cache[:p] + lettre + cache[p + 1:]",
      "cache[p] = lettre",
      { decouvre: /ligne 15.*\n.*ne se modifie/ },
    ],
    ["cache[p + 1:]", "cache[p:]", { decouvre: /\("\.", "r", \[0\]\) renvoie "r\." au lieu de "r"/ }],
    ["def caché", "print(inconnu)\ndef caché", { fichier: /ligne 18.*NameError/ }],
    ["def caché", "def masque", { caché: /^missing/ }],
  ])("form 3 in Python: %s → %s", async (passage, fault, expected) => {
    expect(remarks(await checksOf(3, { "a.py": altered(DOTS_PY, passage, fault) }))).toEqual(like(expected));
  });

  test.each([
    ["indices.push(i)", "return [i]", { caracteres: /\("i", "ii"\) renvoie \[0\] au lieu de \[0, 1\]/ }],
    ["i++", "i + 1", { caracteres: /ne s'arrête pas \(a\.ts, ligne 5\)/ }],
    ["return indices;", "console.log(indices);", { caracteres: /undefined.*\n.*console\.log/ }],
    ["return indices;", "return indice;", { caracteres: /a\.ts, ligne 8.*ReferenceError/ }],
    ["=== lettre)", "=== lettre", { fichier: /syntaxe \(a\.ts, ligne 6\)/, caracteres: /^failed/ }],
    ["const cache", "null.x;\nconst cache", { fichier: /a\.ts, ligne 15.*TypeError/ }],
    ["const cache", "while (true) {}\nconst cache", { fichier: /ne s'arrête pas \(a\.ts, ligne 15\)/ }],
  ])("form 3 in TypeScript: %s → %s", async (passage, fault, expected) => {
    expect(remarks(await checksOf(3, { "a.ts": altered(DOTS_TS, passage, fault) }))).toEqual(like(expected));
  });
});

test.each([
  [2, "python"],
  [2, "javascript"],
  [3, "python"],
  [3, "javascript"],
])(
  "the file to fill in for form %i in %s loads, with every function still to write",
  async (form, tongue) => {
    const [, { name, text }] = starterFiles(form, tongue);
    const [file, ...functions] = await checksOf(form, { [name]: text });
    expect(file.status).toBe("passed");
    expect(new Set(functions.map(({ status }) => status))).toEqual(new Set(["missing"]));
  },
);
