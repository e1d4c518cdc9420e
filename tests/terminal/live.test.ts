import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { file, start } from "./run.js";

const NODE = ["--import", new URL("./fake-terminal.js", import.meta.url).href];
const RESTORED = "\x1b[?25h\x1b[?1049l";

async function live(args, env = {}) {
  const game = start(args, { node: NODE, env });
  const screen = () =>
    stripVTControlCharacters(game.output.stdout.split("\x1b[H").at(-1)).replaceAll("\r", "");
  const press = async (keys, expected) => {
    game.child.stdin.write(keys);
    await expect.poll(screen, { timeout: 20_000 }).toMatch(expected);
  };
  await press("", /Échap|Esc/);
  return { ...game, screen, press };
}

function expectToFit(screen, columns, rows) {
  const lines = screen.trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
}

test("one key is one guess, and a series ends on its score", async () => {
  const { press, screen, exit, output } = await live([
    "--list",
    file("a.txt", "été : Saison chaude.\n"),
    "--lives",
    "2",
  ]);
  expect(screen()).toMatch(/Bienvenue.*npm run web.*2 tentatives restantes.*0 lettre sur 3.*_ _ _/s);
  await press("e\u0301", /É _ É.*✓ Oui/s);
  await press("\x1b[A\x1bOPz", /Erreurs : Z.*✗ Non/s);
  await press("z?", /! Vous avez déjà essayé Z.*Saison chaude/s);
  await press("\retx\x7fe", /Mot entier : ete/);
  await press("\rxx", /Score : 1 point.*Félicitations/s);
  await press("\t", /Z \(faux\)/);
  await press("\t\rab", /Perdu !.*Score final : 1 point/s);
  await press("\x1b", /Score final/);
  expect([await exit, output.stderr.includes("raw:false\n")]).toEqual([0, true]);
  expect(output.stdout.split(RESTORED)[1]).toContain("Score final : 1 point.");
});

test("the longest word and clue fit 80×24, and the board survives a resize", async () => {
  const { press, screen } = await live([
    "--list",
    file("a.txt", `${"ab".repeat(30)} : ${"indice ".repeat(42)}\n`),
  ]);
  await press("z?", /indice indice/);
  expectToFit(screen(), 80, 24);
  expect(screen()).toContain("+-------+");
  await press("\x12", /^(?!.*\+-).*Échap/s);
  expectToFit(screen(), 40, 12);
});

test("God thinks in a thread, and keys typed meanwhile count in order", async () => {
  const { press } = await live("--god --seed 1 --lang en --lives 2", { NO_COLOR: "1" });
  await press("qzx", /Misses: Q Z\n.*You lose!.*How God cheated/s);
});

test("pasted letters are one word, not several guesses", async () => {
  const { press } = await live("--word chat");
  await press("\x1b[200~chut\x1b[201~\r", /6 tentatives.*Erreurs : CHUT/s);
});

test("a warning shows on the board, and again after it", async () => {
  const { press, child, exit, output } = await live("--word a", { PENDU_HOME: file("not-a-folder", "") });
  await press("a", /Impossible d'enregistrer.*Félicitations/s);
  child.stdin.write("\x03");
  await exit;
  expect(output.stderr).toMatch(/^raw:true\nraw:false\nImpossible d'enregistrer.*\n$/);
});

test("there is colour, unless NO_COLOR is set", async () => {
  expect((await live("--word a")).output.stdout).toContain("\x1b[31m");
  expect((await live("--word a", { NO_COLOR: "1" })).output.stdout).not.toContain("\x1b[31m");
});

test("Ctrl-C restores the terminal", async () => {
  const { child, exit, output } = await live("--word a");
  child.stdin.write("\x03");
  expect([await exit, output.stdout.endsWith(RESTORED), output.stderr]).toEqual([
    130,
    true,
    "raw:true\nraw:false\n",
  ]);
});

test.skipIf(process.platform === "win32")("being killed restores the terminal", async () => {
  const { child, exit, output } = await live("--word a");
  child.kill("SIGTERM");
  expect([await exit, output.stdout.endsWith(RESTORED)]).toEqual([143, true]);
});
