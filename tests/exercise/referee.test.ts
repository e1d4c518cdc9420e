import { expect, test } from "vitest";
import { checkGame } from "../../src/exercise/referee.js";
import { FAULTS, STYLES, simulated } from "./simulated-game.js";

const blamed = (checks) =>
  checks
    .filter(({ status, bonus }) => !bonus && (status === "failed" || status === "missing"))
    .map(({ name }) => name);

test.each(Object.entries(STYLES))("a correct game passes every check, with %s", async (_, style) => {
  const checks = await checkGame(simulated(style));
  expect(checks.filter(({ status }) => status !== "passed").map(({ name }) => name)).toEqual(
    style.repeatsCost ? ["répétition"] : [],
  );
});

test.each(Object.entries(STYLES))("every fault is caught, with %s", async (_, style) => {
  const missed = [];
  for (const [fault, rules] of Object.entries(FAULTS)) {
    if (style.blind?.includes(fault)) continue;
    const names = blamed(await checkGame(simulated(style, fault)));
    if (!names.some((name) => rules.includes(name))) missed.push(fault);
  }
  expect(missed).toEqual([]);
});

test("a count of errors that is shown all along serves as the final one", async () => {
  const board = ({ word, misses }) => `${word}\nErreurs : ${misses}\nLettre : `;
  const won = ({ secret, errors }) => `${secret}\nGagné !\nErreurs : ${errors}\n`;
  const checks = await checkGame(simulated({ board, won }));
  expect(checks.find(({ name }) => name === "bilan").status).toBe("passed");
});

test("a hyphen that is shown as a blank is no letter left to find", async () => {
  const style = {
    words: ["chou-fleur", "porte-clef"],
    cells: (cells) => cells.map((cell) => (cell && cell !== "-" ? cell : "_")).join(""),
    won: ({ secret, errors, word }) => `${word}\nGagné en ${errors} erreurs ! C'était ${secret}.\n`,
  };
  expect(blamed(await checkGame(simulated(style)))).toEqual([]);
});
