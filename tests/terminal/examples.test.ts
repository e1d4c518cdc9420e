import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { plusGrandeFamille, sansAccents, sosies } from "../../examples/2-serie/fonctions.js";
import { pendu, start } from "./run.js";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** What an example prints for these lines. It must end well. */
function example(command, lines = []) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", ...`examples/${command}`.split(" ")],
    { input: [...lines].map((line) => `${line}\n`).join(""), encoding: "utf8" },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

test("the examples compile against the built package", () => {
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "examples"]);
  expect([String(tsc.stdout), tsc.status]).toEqual(["", 0]);
});

describe("the console game", () => {
  test("prints the classic game exactly", () => {
    expect(example("1-console.ts bonjour", "BAEOUTRNJ")).toBe(
      readFileSync("tests/fixtures/expected/bonjour.txt", "utf8"),
    );
  });

  test.each([
    ["a loss", "bonjour", "acdefgh"],
    ["no miss", "élève", "elv"],
    ["one miss", "or", "zor"],
  ])("prints what the command does for %s", (_, word, guesses) => {
    expect(example(`1-console.ts ${word}`, guesses)).toBe(pendu(`--word ${word}`, guesses).stdout);
  });

  test("takes nothing for a refused guess, and stops when its input does", () => {
    const output = example("1-console.ts or", ["z", "Z", "", "12"]);
    expect(output).toMatch(/déjà essayé.*une seule lettre.*une seule lettre/s);
    expect(output).toMatch(/6 tentatives restantes\.\nLettre : \n$/);
  });
});

describe("the series", () => {
  const series = (args, lines) => example(`2-serie/main.ts ${args}`, lines);

  test("welcomes, spaces the letters, asks again and draws", () => {
    const output = series("élève", ["e", "ee", "é", "z", "l", "v", "n"]);
    expect(output).toMatch(/^Bienvenue.*\n_ _ _ _ _ {3}\(7 essais\)\n/);
    expect(output).toMatch(/é _ è _ e.*\n.*ee\nProposez une seule lettre\.\n.*é\nVous avez déjà essayé/);
    expect(output).toMatch(/=\né _ è _ e {3}\(6 essais\)/);
    expect(output).toMatch(/Gagné ! Le mot était « élève »\.\nRejouer.*\nVotre score : 1 point\.\n$/);
  });

  test("gives a point a win, and the score at the first loss", () => {
    const output = series("a", ["a", "peut-être", "O", "a", "oui", ..."bcdefgh"]);
    expect(output.match(/Bienvenue/g)).toHaveLength(3);
    expect(output).toMatch(/Perdu ! Le mot était « a »\.\nVotre score : 2 points\.\n$/);
  });

  test("lets God change the word", () => {
    const words = "bal cal dal gal mal pal ral val";
    expect(series(`--dieu ${words}`, "albcdgmpr")).toContain("Perdu ! Le mot était « val ».");
  });

  test.each(["--dieu", "--accents --dictionnaire"])("plays the built-in words with %s", (options) => {
    expect(series(options, ALPHABET)).toMatch(/(Gagné|Perdu) ! Le mot était « \p{L}/u);
  });

  test("has pure functions that need no console", () => {
    expect(sansAccents(["été", "mur", "cœur"])).toEqual(["mur"]);
    expect(sosies("mur", ["mur", "été", "a-t", "chat"])).toEqual(["mur", "été"]);
    expect(plusGrandeFamille(["été", "mer", "fer", "mur"], "e")).toEqual(["mer", "fer"]);
    expect(plusGrandeFamille(["mer", "mur"], "e")).toEqual(["mur"]);
  });
});

describe("the game of dots", () => {
  const boards = (output) => output.split("\n").filter((line) => !line.includes(" "));

  test.each([
    ["erreur", "rzeu", "...... .rr..r .rr..r erre.r erreur"],
    ["élève", "Elv", "..... é.è.e élè.e élève"],
    ["cœur", "éocur", "..... ..e.. .oe.. coe.. coeu. coeur"],
    ["a-t'a.", "at", ".-.'.. a-.'a. a-t'a."],
  ])("uncovers %s as it is spelled", (word, guesses, expected) => {
    const output = example(`3-points.ts ${word}`, guesses);
    expect(boards(output).join(" ").trim()).toBe(expected);
    expect(output).toContain(`« ${word} » en ${guesses.length} essais !`);
  });

  test("counts only letters as tries", () => {
    expect(example("3-points.ts a", ["1", "a"])).toMatch(/une seule lettre.* en 1 essai !/s);
  });
});

describe("the chat bot", () => {
  test("fits in twenty lines", () => {
    expect(readFileSync("examples/bot.ts", "utf8").trimEnd().split("\n").length).toBeLessThanOrEqual(20);
  });

  test("keeps a game for each player, and starts another after the last", async () => {
    const { child, output } = start([], { node: ["--import", "tsx"], command: "examples/bot.ts" });
    const say = async (message) => {
      output.stdout = "";
      child.stdin.write(`${message}\n`);
      await once(child.stdout, "data");
      return output.stdout;
    };
    expect(await say("Léa: z")).toMatch(/^@Léa (Oui|Non)/);
    expect(await say("Tom : z")).toMatch(/^@Tom (Oui|Non)/);
    expect(await say("Léa: Z")).toMatch(/^@Léa Déjà essayé/);
    expect(await say("?")).toMatch(/^@Vous Une lettre \? .*\(vies : 7\)/);

    let reply = "";
    for (const letter of ALPHABET) if (!reply.includes("C'était")) reply = await say(`Léa: ${letter}`);
    expect(reply).toMatch(/^@Léa (Gagné|Perdu) ! C'était « .+ »/);
    expect(await say("Léa: z")).toMatch(/^@Léa (Oui|Non)/);
    expect(await say("Tom: z")).toMatch(/^@Tom Déjà essayé/);
  });
});

test("the robot plays through --json", () => {
  expect(example("robot.js --word anse")).toBe(
    "____\n___E\nA__E\nA_SE\nA_SE\nANSE\nGagné : le mot était « anse ».\n",
  );
});
