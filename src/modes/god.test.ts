import { expect, test } from "vitest";
import { guessAll, memoryVault, opened, RULES, readWordFile, services } from "../../tests/doubles.js";
import { godMode } from "./god.js";

const WORDS = ["bain", "gain", "main", "nain", "pain", "sain", "vain"];

const against = (lent, words) =>
  opened(godMode(readWordFile, lent.think, { language: "fr" }, { lives: 3, accents: "fold" }, words), lent);

test("God wins with a word that fits, across a reload, and confesses", async () => {
  const lent = services(memoryVault().vault);
  const first = await against(lent, WORDS);
  await guessAll(first, "ab");
  expect(first.view.unbeatable).toBe(true);
  const session = await against(lent, WORDS);
  await guessAll(session, ["gain", "m"]);
  expect(session.view).toMatchObject({ status: "lost", word: expect.stringMatching(/^[npsv]ain$/) });
  expect((await session.confess()).remaining).toEqual([7, 7, 6, 5, 4]);
});

test("God has no clue, and « Coup de pouce » is the solver's letter", async () => {
  const session = await against(services(), WORDS);
  await session.askClue();
  expect(session.view).toMatchObject({ hint: undefined, offers: { clue: false } });
  expect(await session.nudge()).toMatch(/^[AIN]$/);
});

test("God's last word comes with its clue, or alone if that cannot be fetched", async () => {
  const entryAfter = async (read) => {
    const session = await opened(godMode(read, services().think, { language: "fr" }, RULES));
    await session.resign();
    return session.view.entry;
  };
  expect(await entryAfter(readWordFile)).toMatchObject({ clue: expect.any(String) });
  expect(await entryAfter(() => Promise.reject(new Error("offline")))).toEqual({ word: expect.any(String) });
});

test("God keeps his last word when the list has changed under a saved game", async () => {
  const lent = services(memoryVault().vault);
  await against(lent, WORDS);
  const session = await against(lent, ["autre"]);
  await session.guess("a");
  expect(session.view).toMatchObject({ pattern: "_A__", unbeatable: false });
});

test("God's strict English keyboard has no French accent", async () => {
  const mode = godMode(
    readWordFile,
    services().think,
    { language: "en" },
    { lives: 7, accents: "strict" },
    WORDS,
  );
  expect((await opened(mode)).view.keys).toHaveLength(26);
});

test.each([
  ["fr", undefined, 7],
  ["en", undefined, 7],
  ["fr", "dictionary", 9],
])("God has a proof in %s at level %s with %i lives", async (language, level, lives) => {
  const session = await opened(
    godMode(readWordFile, services().think, { language, level }, { ...RULES, lives }),
  );
  expect(session.view.unbeatable).toBe(true);
});
