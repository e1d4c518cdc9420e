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
