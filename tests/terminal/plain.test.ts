import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, jsonLines, pendu, start } from "./run.js";

const expected = (name) => readFileSync(`tests/fixtures/expected/${name}.txt`, "utf8");

test("the plain game is exactly that of the specification", () => {
  expect(pendu("--word bonjour", "BAEOUTRNJ")).toMatchObject({
    stdout: expected("bonjour"),
    stderr: "",
    status: 0,
  });
});

test("a loss ends with the full drawing and the word", () => {
  const { stdout, status } = pendu("--word bonjour", "acdefgh");
  expect(stdout.endsWith(`${expected("gallows-7").split("\n\n")[6]}Perdu ! Le mot était BONJOUR.\n`)).toBe(
    true,
  );
  expect([stdout.includes("\n1 tentative restante.\n"), status]).toEqual([true, 0]);
});

test("refusals are free, ? gives the clue, and the word is learnt afterwards", () => {
  const list = file("mots.txt", "un cœur : Il bat.\n");
  expect(pendu(["--list", list], ["œ", "1", "?", "coeur"]).stdout).toBe(`un _____
7 tentatives restantes.
Lettre : œ
Ce caractère compte pour deux lettres : essayez O ou E.
Lettre : 1
Ce n'est pas une lettre.
Lettre : ?
Indice : Il bat.
Lettre : coeur
un CŒUR
Félicitations, vous avez trouvé sans faire d'erreur !
un cœur : Il bat.
`);
});

test("--no-drawing spells everything out, here in English", () => {
  expect(
    pendu("--word bob --no-drawing --lives unlimited", "bz", { env: { PENDU_LANG: "en" } }).stdout,
  ).toBe(`blank, blank, blank. 0 of 3 letters.
0 misses.
Letter: b
Yes, B appears 2 times.
B, blank, B. 2 of 3 letters.
0 misses.
Letter: z
No, there is no Z.
B, blank, B. 2 of 3 letters.
1 miss.
Letter: \n`);
});

test("a series ends on its score, at the first loss or when declined", () => {
  expect(pendu("--word a --streak --lives 1", "aoaoz").stdout).toMatch(
    /Perdu ! Le mot était A\.\nScore final : 2 points\.\n$/,
  );
  expect(pendu("--word a --streak", "axn").stdout).toMatch(
    /\(o\/n\) x\n.*\(o\/n\) n\nScore final : 1 point\.\n$/,
  );
});

test("the coach nudges, and reviews on request", () => {
  const list = file("mots.txt", "bain\nbaie\n");
  const { stdout } = pendu(["--list", list, "--review"], "!baine");
  expect(stdout).toMatch(/Coup de pouce : essayez [BAINE]\./);
  expect(stdout).toMatch(/B \(juste\) +2 mots +100 %/);
});

test("God says when he is unbeatable, gives no clue, and confesses", () => {
  const { stdout } = pendu("--god --seed 1", "?eaiousrtnlpmcdbfgvh");
  expect(stdout).toMatch(/imbattable.*pas d'indice.*Perdu !.*Comment Dieu a triché : [\d\s]+ mots, E/s);
  expect(pendu("--god --length 12").stdout).not.toContain("imbattable");
});

test("control characters never reach the terminal", () => {
  const list = file("mots.txt", "ch\x1b[2Jat\nloup : \x1b]0;x\x07 hurle\n");
  const runs = [
    pendu(["--list", list], ["?", "\x1b[31m", "loup"]),
    pendu(["words", "--list", list]),
    pendu(["--word", "a\x1b[2J"]),
    pendu(["--\x1b[2J"]),
  ];
  for (const { stdout, stderr } of runs) expect(stdout + stderr).toMatch(/^[\P{Cc}\n]+$/u);
});

test("JSON lines are those of the interface", () => {
  expect(
    pendu("--word cœur --json", ["c", "a", "A", "", "table", "coeur", "x"]).stdout,
  ).toBe(`{"pattern":"_____","missed":[],"lives":7,"status":"playing"}
{"pattern":"C____","missed":[],"lives":7,"status":"playing","result":"hit"}
{"pattern":"C____","missed":["A"],"lives":6,"status":"playing","result":"miss"}
{"pattern":"C____","missed":["A"],"lives":6,"status":"playing","result":"repeat"}
{"pattern":"C____","missed":["A"],"lives":6,"status":"playing","result":"invalid"}
{"pattern":"C____","missed":["A"],"missedWords":["TABLE"],"lives":5,"status":"playing","result":"miss"}
{"pattern":"COEUR","missed":["A"],"missedWords":["TABLE"],"lives":5,"status":"won","result":"hit","word":"cœur"}
`);
});

test("a seed gives the same word, and another seed another", () => {
  const wordOf = (seed) =>
    jsonLines(pendu(`--json --level dictionary --length 9 --seed ${seed}`, "abcdefghijklmnopqrstuvwxyz")).at(
      -1,
    ).word;
  expect(wordOf("a")).toBe(wordOf("a"));
  expect(wordOf("a")).not.toBe(wordOf("b"));
});

test("the program ends with its game though the pipe stays open", async () => {
  const { child, exit } = start("--word a --json");
  child.stdin.write("a\n");
  expect(await exit).toBe(0);
});

test("a closed pipe ends quietly", async () => {
  const { child, exit, output } = start("words --level dictionary");
  child.stdout.destroy();
  expect([await exit, output.stderr]).toEqual([0, ""]);
});
