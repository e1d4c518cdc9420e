import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../exercise/checking.js";
import { altered, DOTS_PY, DOTS_TS, SHELL_GAME } from "../exercise/programs.js";
import { jsonLines, pendu, scratch, shell } from "./run.js";

const FAULTY = altered(DOTS_PY, "indices.append(i)", "return [i]");

test("--start writes a statement and a file, and never overwrites", () => {
  const folder = join(scratch(), "tp");
  expect(pendu(["exercise", "3", "--start", folder, "--python"]).status).toBe(0);
  expect(readFileSync(join(folder, "enonce.md"), "utf8")).toContain(
    'caractères("i", "victoire") renvoie [1, 5]',
  );
  const again = pendu(["exercise", "2", "--start", folder]);
  expect([again.status, readdirSync(folder)]).toEqual([2, ["enonce.md", "pendu.py"]]);
  expect(again.stderr).toContain("existe déjà");
});

test.each([
  "",
  "4 --start x",
  "2",
  "2 --check",
  "2 --check absent.py",
  "2 --check README.md",
  "2 --check --run x",
  "1 --start",
  "1 --oups",
  "1 --check a.py --csv b.py",
])("exercise %s is a wrong call", (args) => {
  const { status, stdout, stderr } = pendu(`exercise ${args}`);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
});

test("a student reads what is wrong, and is told that this is no sandbox", () => {
  const { status, stdout, stderr } = pendu([
    "exercise",
    "3",
    "--check",
    join(folderOf({ "a.py": FAULTY }), "a.py"),
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /✗ caractères +caractères\("i", "ii"\) renvoie \[0\] au lieu de \[0, 1\]\.\n +Une lettre/,
  );
  expect(stdout).toContain("4 points sur 5, 1 à corriger.");
  expect(stderr).toContain("pas un bac à sable");
});

test("a teacher gets one row for each file or folder, but none for what they import", () => {
  const folder = folderOf({
    "=zoé.py": FAULTY,
    "ali.py": "from outils import *\n",
    "outils.py": DOTS_PY,
    "Léa/src/pendu.ts": DOTS_TS,
    "Tom/notes.txt": "",
  });
  const csv = join(scratch(), "notes.csv");
  const { status, stdout } = pendu(["exercise", "3", "--check", folder, "--csv", csv]);
  expect(status).toBe(1);
  expect(
    stdout
      .split("\n")
      .slice(1, 6)
      .map((line) => line.replace(/ +/g, " ")),
  ).toEqual([
    "=zoé ✓ ✓ ✗ ✓ ✓ 4/5",
    "ali ✓ ✓ ✓ ✓ ✓ 5/5",
    "Léa ✓ ✓ ✓ ✓ ✓ 5/5",
    "Tom – – – – – 0/5",
    "Réussites 3 3 2 3 3",
  ]);
  expect(readFileSync(csv, "utf8")).toMatch(/\n[^=;]+=zoé"?;réussi;réussi;à corriger;réussi;réussi;4;5;/);
});

test("without Python, nothing is blamed and nothing passes", () => {
  const file = join(folderOf({ "a.py": DOTS_PY }), "a.py");
  const result = pendu(["exercise", "3", "--check", file, "--json"], [], {
    env: { PENDU_PYTHON: `${file}.absent` },
  });
  expect(result.status).toBe(2);
  expect(jsonLines(result)[0].checks[1]).toMatchObject({
    status: "unknown",
    message: expect.stringContaining("Python 3"),
  });
  expect(result.stderr).toContain("Python 3 est introuvable");
});

test.runIf(process.platform === "linux")("a program leaves no file and no process behind", () => {
  const note = join(scratch(), "id");
  const litter = `import subprocess
open("trace.txt", "w").close()
open(${JSON.stringify(note)}, "w").write(str(subprocess.Popen(["sleep", "60"], start_new_session=True).pid))\n`;
  const [folder, temporary] = [folderOf({ "a.py": litter + DOTS_PY }), scratch()];
  expect(pendu(["exercise", "3", "--check", folder], [], { env: { TMPDIR: temporary } }).status).toBe(0);
  expect([readdirSync(folder), readdirSync(temporary)]).toEqual([["a.py"], []]);
  const stat = `/proc/${readFileSync(note, "utf8")}/stat`;
  expect(existsSync(stat) ? readFileSync(stat, "utf8") : ") Z ").toContain(") Z ");
});

test.each([
  ["a correct game", SHELL_GAME, []],
  ["a game of six tries", altered(SHELL_GAME, "$erreurs = 7", "$erreurs = 6"), ["défaite"]],
  ["a command that is not there", "./absent", ["exécution"]],
])("--run plays %s in another language", (_, script, failed) => {
  const result = shell('pendu exercise 1 --check --run "sh jeu.sh" --json', {
    cwd: folderOf({ "jeu.sh": script }),
  });
  const [{ checks }] = jsonLines(result);
  expect(checks.filter(({ status }) => status === "failed").map(({ name }) => name)).toEqual(failed);
  expect(checks.find(({ name }) => name === "victoire").status).toBe(
    script === "./absent" ? "unknown" : "passed",
  );
  expect(result.status).toBe(failed.length);
});
