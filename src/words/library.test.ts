import { expect, test, vi } from "vitest";
import { pendu } from "../../tests/terminal/run.js";
import { dailyWord, loadThemes, loadWords } from "./index.js";

test.each([
  { language: "fr" },
  { language: "en", level: "first" },
  { language: "fr", theme: "École", pictured: true },
  { language: "fr", level: "hard", letters: "eau", count: 5, seed: "a" },
  { language: "en", level: "dictionary", length: 3 },
  { language: "fr", sound: "o", count: 6, seed: "a" },
  { language: "fr", taught: ["a", "i", "l", "r", "ou"] },
])("the words of %j are those of the command", async (options) => {
  const flags = Object.entries(options).flatMap(([name, value]) => [
    name === "language" ? "--lang" : `--${name}`,
    ...(value === true ? [] : [String(value)]),
  ]);
  expect(await loadWords(options)).toStrictEqual(
    JSON.parse(pendu(["words", "--json", ...flags]).stdout).entries,
  );
});

test("a choice that nothing fits gives no word, and a draw with no seed varies", async () => {
  expect(await loadWords({ language: "fr", length: 50, theme: undefined })).toEqual([]);
  expect(await loadWords({ language: "fr", count: 9 })).not.toEqual(
    await loadWords({ language: "fr", count: 9 }),
  );
});

test.each([
  [undefined, "bad language undefined: expected fr, en"],
  [{ language: "es" }, 'bad language "es"'],
  [{ language: "fr", level: "facile" }, "expected first, easy"],
  [{ language: "fr", theme: "dragons" }, "expected animaux, arts"],
  [{ language: "fr", length: "5" }, 'bad length "5"'],
  [{ language: "fr", count: 0 }, "bad count 0"],
  [{ language: "fr", letters: ["o"] }, "expected a string"],
  [{ language: "fr", lenght: 5 }, 'bad option "lenght"'],
  [{ language: "fr", sound: "eau" }, "expected a, i, o"],
  [{ language: "fr", taught: ["a", "bl"] }, "expected some of a, i, o"],
  [{ language: "en", sound: "o" }, "are for French words"],
])("the options %j are refused", async (options, message) => {
  await expect(loadWords(options)).rejects.toThrow(message);
});

test("themes have an id, a name and a picture", async () => {
  expect(await loadThemes("en")).toContainEqual({ id: "animals", name: "Animals", picture: "🦊" });
});

test("the daily word is the schedule's, and today's by default", async () => {
  const word = await dailyWord("fr", "2026-12-01");
  expect(word).toMatchObject({ word: "additionner", theme: "ecole" });
  vi.setSystemTime(new Date(2026, 11, 1, 23, 59));
  expect(await dailyWord("fr")).toEqual(word);
  vi.useRealTimers();
  expect((await dailyWord("en", "1999-12-31")).word).toMatch(/^\w{5,}/);
});

test.each(["2027-02-30", "2027-13-01", "31/01/2027", "2027-01-31T12:00", new Date(0), null])(
  "%j is no day",
  async (day) => {
    await expect(dailyWord("fr", day)).rejects.toThrow("expected a date such as 2027-01-31");
  },
);
