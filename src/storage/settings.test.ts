import { expect, test } from "vitest";
import { memoryVault, otherVault } from "../../tests/doubles.js";
import {
  changeSettings,
  DEFAULT_SETTINGS,
  holdsSettings,
  lessonOptionsOf,
  loadChosenSettings,
  loadSettings,
  wordLanguageOf,
} from "./settings.js";

test("a choice in one tab keeps those made in another", async () => {
  const device = memoryVault();
  await loadSettings(device.vault);
  await changeSettings(otherVault(device), { lives: 12, god: { length: 5 } });
  await changeSettings(device.vault, { appearance: "dark", god: { dictionary: true } });
  expect(await loadSettings(otherVault(device))).toMatchObject({
    lives: 12,
    appearance: "dark",
    god: { length: 5, dictionary: true },
  });
});

test("of version 2, which stored every field, only the language and what differs count as chosen", async () => {
  const stored = { version: 2, ...DEFAULT_SETTINGS, lives: null, god: { lives: 3, dictionary: false } };
  const { vault, files } = memoryVault({ "preferences.json": JSON.stringify(stored) });
  expect(await loadChosenSettings(vault)).toEqual({ language: "fr", lives: null, god: { lives: 3 } });
  expect([...files.keys(), "game-x.json"].map(holdsSettings)).toEqual([true, false]);
});

test("a choice stores nothing else", async () => {
  const { vault, files } = memoryVault();
  await changeSettings(vault, { level: "hard" });
  expect(JSON.parse(files.get("preferences.json"))).toEqual({ version: 3, level: "hard", god: {} });
});

test("the words follow the interface's language until they are given their own", () => {
  const english = { ...DEFAULT_SETTINGS, language: "en" };
  expect([english, { ...english, wordLanguage: "fr" }].map(wordLanguageOf)).toEqual(["en", "fr"]);
});

test("a player's own lesson has their rules and every help", () => {
  expect(lessonOptionsOf({ ...DEFAULT_SETTINGS, lives: 4 })).toMatchObject({
    lives: 4,
    help: { nudge: true },
  });
});
