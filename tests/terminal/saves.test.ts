import { appendFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, jsonLines, pendu, scratch, start } from "./run.js";

const statistics = (home) => jsonLines(pendu("stats --json", [], { home }))[0];

test("plain games count, JSON and unfinished ones do not", () => {
  const home = scratch();
  pendu("--word a", "za", { home });
  pendu("--word loup --lives 1", "z", { home });
  pendu("--word a --json", "a", { home });
  pendu("--word a", "z", { home });
  expect(statistics(home)).toMatchObject({ played: 2, won: 1, streak: 0, bestStreak: 1 });
  expect(pendu("stats", [], { home }).stdout).toMatch(/Parties +2\n.*1 +█+ 1\n.*récemment : loup/s);
});

test("twenty terminals finishing at once record twenty games", async () => {
  const home = join(scratch(), "new");
  const games = Array.from({ length: 20 }, () => start("--word a", { home }));
  await expect
    .poll(() => games.every(({ output }) => output.stdout.includes("Lettre")), { timeout: 50_000 })
    .toBe(true);
  for (const { child } of games) child.stdin.end("a\n");
  await Promise.all(games.map(({ exit }) => exit));
  expect(statistics(home).played).toBe(20);
});

test("a line cut by a crash is set aside with a message, and the rest is kept", () => {
  const home = scratch();
  pendu("--word a", "a", { home });
  appendFileSync(join(home, "history.jsonl"), '{"version":1,"id');
  pendu("--word a", "a", { home });
  const run = pendu("stats --json", [], { home });
  expect([jsonLines(run)[0].played, run.stderr]).toEqual([2, expect.stringContaining("mises de côté")]);
});

test("where nothing can be saved, the game goes on and says so once", () => {
  const { status, stdout, stderr } = pendu("--word a --streak", "aoan", { home: file("not-a-folder", "") });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Impossible d'enregistrer.*\n$/)]);
  expect(stdout).toContain("2 points");
});

test("the daily word is resumed, and played once", () => {
  const options = { home: scratch() };
  pendu("--daily", "w", options);
  expect(pendu("--daily", "wabcdefghijklmnopqrstuvxyz", options).stdout).toMatch(
    /déjà essayé W.*Mot du jour \d{4}-/s,
  );
  expect(pendu("--daily", "a", options).stdout).not.toContain("Lettre :");
  expect(statistics(options.home).played).toBe(1);
});

test("an export moves to another folder, and erasing asks first", () => {
  const [from, home] = [scratch(), scratch()];
  const backup = join(scratch(), "pendu.json");
  pendu("--word a", "a", { home: from });
  pendu(["stats", "--export", backup], [], { home: from });
  expect(pendu(["stats", "--import", file("bad.json", "{}")], [], { home }).status).toBe(2);
  expect(pendu(["stats", "--import", backup], [], { home }).stdout).toBe("Pendu a repris 1 partie.\n");
  pendu("stats --erase", [], { home });
  expect(statistics(home).played).toBe(1);
  pendu("stats --erase", "o", { home });
  expect(readdirSync(home)).toEqual([]);
});

test("a folder that cannot be read is not taken for an empty one", () => {
  const home = file("not-a-folder", "");
  const runs = [
    [pendu("stats", [], { home }), "Impossible de lire"],
    [pendu("stats --erase", "o", { home }), "restent peut-être"],
    [pendu("stats --import tests/fixtures/v3/export.json", [], { home }), "Gardez ce fichier"],
  ];
  for (const [{ status, stdout, stderr }, cause] of runs) {
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stdout).not.toMatch(/Parties|effacé|repris/);
  }
});

test("a game that the history refuses is kept, and shown with the refusal", () => {
  const home = scratch();
  mkdirSync(join(home, "history.jsonl"));
  pendu("--word a", "a", { home });
  const run = pendu("stats --json", [], { home });
  expect([run.status, jsonLines(run)[0].played]).toEqual([2, 1]);
});

test("an export says when it holds pupils' names", () => {
  const home = scratch();
  const exported = () => pendu(["stats", "--export", join(scratch(), "pendu.json")], [], { home }).stderr;
  expect(exported()).toBe("");
  pendu("stats --import tests/fixtures/v3/export.json", [], { home });
  expect(exported()).toContain("leurs noms et leurs résultats");
});

test("the statistics name the words that are due", () => {
  const home = scratch();
  const lost = {
    version: 3,
    id: "a",
    at: 1e12,
    mode: "list",
    language: "fr",
    guesses: "",
    won: false,
    misses: 7,
  };
  appendFileSync(join(home, "history.jsonl"), JSON.stringify({ ...lost, word: "loup", clue: "Il hurle." }));
  expect(statistics(home).due).toEqual(["loup"]);
  expect(pendu("stats", [], { home }).stdout).toContain("1 mot à revoir : pendu --revise");
});
