import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, jsonLines, pendu, scratch } from "./run.js";

test("--write --json has no pattern until the try, and then keeps it", () => {
  expect(pendu("--write --word bateau --json", ["bato"]).stdout).toBe(
    '{"pattern":"","missed":[],"lives":7,"status":"playing"}\n' +
      '{"pattern":"______","missed":[],"lives":6,"status":"playing","result":"miss","written":"bato","known":false}\n',
  );
  expect(jsonLines(pendu("--write --word bateau --json", ["", "Bateau"]))).toMatchObject([
    {},
    { pattern: "", result: "invalid", lives: 7 },
    { pattern: "BATEAU", status: "won", result: "hit", known: true },
  ]);
});

test("line by line, the clue comes first and the try ends above the right spelling", () => {
  const list = file("a.txt", "bateau : Il flotte.\n");
  const { stdout } = pendu(["--write", "--list", list], ["bato", "bateau"]);
  expect(stdout.split("Mot : ")[0]).toMatch(/^Indice : Il flotte.\nÉcrivez le mot\.[^_]*$/);
  expect(stdout).toContain("Votre essai : bato__\nIl s'écrit :  bateau\n                 ^^^\n");
  expect(pendu(["--write", "--list", list], ["!"]).stdout).toMatch(
    /lettre par lettre.*______\n6 tentatives/s,
  );
});

test("a new dictation is written first", () => {
  const link = pendu(
    "share --level first --count 2 --preset dictation --base https://ecole.example/",
  ).stdout.trim();
  expect(jsonLines(pendu(["--link", link, "--json"]))[0].pattern).toBe("");
});

test("--revise plays the words that are due, and records how they went", () => {
  const home = scratch();
  const lost = {
    version: 2,
    at: Date.now() - 3 * 86_400_000,
    mode: "classic",
    language: "fr",
    guesses: "",
    won: false,
    misses: 7,
  };
  const lines = ["abeille", "bateau"].map((word) => JSON.stringify({ ...lost, id: word, word }));
  writeFileSync(join(home, "history.jsonl"), `${lines.join("\n")}\n`);
  const due = () => jsonLines(pendu("stats --json", [], { home }))[0].due;
  expect(due()).toEqual(["abeille", "bateau"]);
  const { stdout } = pendu("--revise", ["abeille", "bato", "bateau"], { home });
  expect(stdout).toMatch(/mot 1 sur 2.*ruche.*🐝.*savez écrire.*mot 2 sur 2.*1 mot su sur 2\.\n$/s);
  expect(due()).toEqual([]);
  expect(pendu("--revise", [], { home })).toMatchObject({
    status: 0,
    stdout: "Aucun mot à revoir aujourd'hui.\n",
  });
});

test("ñ is a letter of its own in Spanish, against God too", () => {
  const list = file("a.txt", "niño\n");
  for (const source of [
    ["--word", "niño"],
    ["--god", "--list", list],
  ]) {
    const lines = jsonLines(pendu([...source, "--word-lang", "es", "--json"], "nñ"));
    expect(lines.map(({ pattern }) => pattern)).toEqual(["____", "N___", "N_Ñ_"]);
  }
});
