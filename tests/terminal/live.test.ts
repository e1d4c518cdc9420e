import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { file, scratch, start } from "./run.js";

const NODE = ["--import", new URL("./fake-terminal.js", import.meta.url).href];
const RESTORED = "\x1b[?25h\x1b[?1049l";
const READING_TIME_MS = 800;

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
  await pause(READING_TIME_MS);
  await press("\t\rab", /Perdu !.*Score final : 1 point/s);
  await press("\x1b", /Score final/);
  expect([await exit, output.stderr.includes("raw:false\n")]).toEqual([0, true]);
  expect(output.stdout.split(RESTORED)[1]).toContain("Score final : 1 point.");
});

test("a word is written in a field that is open from the start, then found letter by letter", async () => {
  const { press, screen } = await live(["--write", "--list", file("a.txt", "été : Saison chaude.\n")]);
  expect(screen()).toMatch(/Écrivez le mot.*Saison chaude/s);
  expect(screen()).not.toMatch(/_|sur 3/);
  await press("\retx\x7fe", /ete▏/);
  await press("\r", /6 tentatives restantes.*_ _ _.*lettre par lettre/s);
  await press("et", /Votre essai : ete\n.*Il s'écrit : {2}été\n {16}\^ \^/s);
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

test.each([
  ["marked", "\x1b[200~\rchut\rwxyzkj\r\rbdfgm\r\x1b[201~"],
  ["not marked", "chut\r\nwxyzkj\r\nbdfgm"],
])("a paste of several lines, %s by the terminal, plays nothing by itself", async (_, pasted) => {
  const { press } = await live("--word chat");
  await press(pasted, /7 tentatives.*Mot entier : chut▏.*première ligne/s);
  await press("\r", /6 tentatives.*Erreurs : CHUT\n/s);
});

test("neither a second Enter nor a paste wipes the verdict", async () => {
  const { press, screen } = await live("--word chat --streak");
  // Keys are handled in order, so the review shows that those before it have had their turn.
  await press("\rchat\r\r\r\t", /CHAT \(juste\)/);
  await press("\t", /Félicitations/);
  await pause(READING_TIME_MS);
  await press("\x1b[200~a\rb\r\x1b[201~\t", /CHAT \(juste\)/);
  await press("\t\r", /_ _ _ _/);
  expect(screen()).toContain("Score : 1 point");
});

test.each([3, 5, 8])("a window of %i rows keeps the word, the clue and what is being typed", async (rows) => {
  const list = file("a.txt", `chat : Il miaule${" et ronronne".repeat(20)}\n`);
  const { press, screen } = await live(["--list", list], { SHRUNK_ROWS: String(rows) });
  await press(`z?\x12\r${"m".repeat(50)}ou`, /_ _ _ _.*mou▏.*Il miaule.*…/s);
  expectToFit(screen(), 40, rows);
  if (rows > 3) expect(screen()).toMatch(/6 tentatives.*Entrée/s);
});

test.runIf(process.platform === "linux")(
  "Ctrl-Z gives the terminal back, and fg takes the game up",
  async () => {
    const script = 'set -m; "$@"; echo "status $?"; fg';
    // In a session of its own, so that nothing but the game can be stopped.
    const shell = spawn(
      "bash",
      ["-c", script, "bash", process.execPath, ...NODE, "dist/cli/pendu.cjs", "--word", "chat"],
      {
        detached: true,
        env: { ...process.env, TERM: "xterm", PENDU_LANG: "", PENDU_HOME: scratch() },
      },
    );
    onTestFinished(() => void shell.stdin.end());
    let output = "";
    shell.stdout.on("data", (text) => {
      output += text;
    });
    const press = async (keys, expected) => {
      shell.stdin.write(keys);
      await expect.poll(() => output, { timeout: 20_000 }).toMatch(expected);
    };
    await press("c", /C _ _ _/);
    await press("\x1a", /1049l.*status 148.*1049h.*C _ _ _/s);
    await press("h", /C H _ _/);
  },
);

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
