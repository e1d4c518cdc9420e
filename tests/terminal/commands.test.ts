import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { file, jsonLines, pendu, scratch } from "./run.js";

const SHEET = "francais;anglais;semaine\nun lapin;rabbit;1\nloup;wolf;2\n123;x;2\n";

describe("pendu words", () => {
  test("prints a list's words, and says what it took and skipped", () => {
    expect(pendu(["words", "--list", file("a.csv", SHEET)])).toMatchObject({
      stdout: "lapin\nloup\n",
      stderr:
        "Mots : colonne 1 (francais). Indices : colonne 2 (anglais).\nLigne 4 : « 123 » (aucune lettre)\n",
    });
  });

  test.each([
    [["--where", "semaine=1"], [{ word: "lapin", article: "un", clue: "rabbit", group: "1" }]],
    [["--where", "3=1", "--column", "Anglais", "--clue-column", "none"], [{ word: "rabbit", group: "1" }]],
    [["--where", "3=1", "--clue-column", "1"], [{ word: "rabbit", clue: "un lapin", group: "1" }]],
  ])("takes %j", (flags, entries) => {
    expect(jsonLines(pendu(["words", "--json", "--list", file("a.csv", SHEET), ...flags]))).toEqual([
      { entries, skipped: [] },
    ]);
  });

  test("asks between two readings, with the flag and a few words of each", () => {
    const { status, stderr } = pendu(["words", "--list", file("a.csv", "chat;félin\nrat;rongeur")]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/--column 1 .*« chat \(félin\), rat.*--column 2 .*« félin \(chat\), rongeur/);
  });

  test("gives the built-in words of every theme on offer", () => {
    const [{ entries }] = jsonLines(pendu("words --json --theme École"));
    expect(entries).toContainEqual(
      expect.objectContaining({ word: "cartable", theme: "ecole", level: "easy" }),
    );
    expect(pendu("themes").stdout).toMatch(new RegExp(`^ecole +École +${entries.length} mots$`, "m"));
  });
});

describe("pendu solve", () => {
  const list = () => file("a.txt", "bain\ngain\nbois\nélan\n");

  test("answers each JSON line on its own, bad ones too", () => {
    const lines = [
      '{"pattern":"B___","missed":["A"],"lives":5}',
      "nonsense",
      '{"pattern":7}',
      '{"pattern":"__","missed":["12"]}',
      '{"pattern":"__","lives":-1}',
      '{"pattern":"OR"}',
      '{"pattern":"Z___"}',
    ];
    const answers = jsonLines(pendu(["solve", "--json", "--list", list()], lines));
    expect(answers[0]).toEqual({ letter: expect.stringMatching(/^[OIS]$/), candidates: 1 });
    expect(answers.slice(1, -1).map(({ error }) => error)).toEqual([
      "bad-json",
      "bad-pattern",
      "bad-missed",
      "bad-lives",
      "nothing-to-guess",
    ]);
    expect(answers.at(-1)).toEqual({ letter: expect.stringMatching(/^[A-Y]$/), candidates: 0 });
  });

  test("takes every line of a game but the last as a question", () => {
    const questions = pendu("--word élan --json", ["e", "z", "bois"]).stdout.trim().split("\n");
    expect(
      jsonLines(pendu(["solve", "--json", "--list", list()], questions)).map(({ candidates }) => candidates),
    ).toEqual([4, 1, 1, 1]);
  });

  test("finds a person's word, after an undone slip", () => {
    const { stdout } = pendu(
      ["solve", "--list", file("a.txt", "aaa\n")],
      ["x", "3", "9", "", "<", "1, 2 3", ""],
    );
    expect(stdout).toMatch(
      /entre 1 et 60.*1 mot possible : aaa.*cases encore vides.*J'ai trouvé AAA sans erreur/s,
    );
  });

  test("points out a wrong answer after a loss", () => {
    const { stdout } = pendu(["solve", "--lives", "1", "--list", file("a.txt", "aaa\n")], ["3", "", "bar"]);
    expect(stdout).toContain("Pour le A, vous avez répondu « nulle part » au lieu de « en position 2 ».");
  });
});

describe("pendu share", () => {
  test("makes a link that plays each word once, with its rules", () => {
    const link = pendu([
      "share",
      "--list",
      file("a.csv", SHEET),
      "--base",
      "https://ecole.example/p/",
      "--lives",
      "1",
      "--show-clues",
    ]).stdout.trim();
    expect(link).toMatch(/^https:\/\/ecole\.example\/p\/#play=3\.[\w-]+\.\w{8}$/);
    const { stdout } = pendu(["--link", link, "--streak"], ["z", "loup"]);
    expect(stdout).toMatch(
      /mot 1 sur 2.*rabbit.*Perdu.*mot 2 sur 2.*1 mot trouvé sur 2\.\nMots manqués : lapin\n$/s,
    );
  });

  test("warns of a link to this machine, and writes a small file", () => {
    const list = file("a.txt", "chat\n");
    expect(pendu(["share", "--list", list, "--base", "http://localhost:7363"]).stderr).toContain(
      "que sur cet ordinateur",
    );
    const page = join(scratch(), "a.html");
    for (let time = 0; time < 2; time++)
      expect(pendu(["share", "--list", list, "--html", page]).status).toBe(0);
    expect(statSync(page).size).toBeLessThan(230_000);
  });
});
