import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { readWordFile } from "../../tests/doubles.js";
import { loadAlbum } from "./album.js";
import { loadCatalog, themeSize, themesAt } from "./catalog.js";
import { dailyEntry } from "./daily.js";
import { builtInDeck, listDeck } from "./deck.js";
import { withDeterminer } from "./determiner.js";
import { lookUp } from "./look-up.js";
import { drawFrom, drawWords, filterWords, findWords, fitSelection, selectWords } from "./selection.js";

const spellings = (entries) => entries.map(({ word }) => word);
const CATALOG = await loadCatalog(readWordFile, "fr");

describe("a filter", () => {
  const entries = ["Ours", "goût", "maïs", "lait", "cœur", "coefficient", "aujourd’hui"].map((word) => ({
    word,
  }));

  test.each([
    ["OU", ["Ours", "aujourd’hui"]],
    ["ai", ["lait"]],
    ["u\u0302", ["goût"]],
    ["œ", ["cœur"]],
    ["oe", ["cœur", "coefficient"]],
    ["eu", ["cœur"]],
    ["d'h", ["aujourd’hui"]],
  ])("on the letters %s keeps %j", (letters, kept) => {
    expect(spellings(filterWords(entries, { letters }))).toEqual(kept);
  });

  test("combines length and picture", () => {
    const pictured = [...entries, { word: "chat", picture: "🐈" }, { word: "chien", picture: "🐕" }];
    expect(spellings(filterWords(pictured, { length: 4, pictured: true }))).toEqual(["chat"]);
  });
});

test("first words are easy words too, and carry their picture and gender", async () => {
  const first = await selectWords(readWordFile, { language: "fr", level: "first" });
  const easy = await selectWords(readWordFile, { language: "fr", level: "easy" });
  expect(spellings(easy)).toEqual(expect.arrayContaining(spellings(first)));
  expect(first.length).toBeLessThan(easy.length / 2);
  expect(first.find(({ word }) => word === "lapin")).toMatchObject({
    level: "first",
    theme: "animaux",
    gender: "m",
    picture: expect.any(String),
    clue: expect.any(String),
  });
});

test("the dictionary has letters, but no theme or picture", async () => {
  const find = (filter) =>
    findWords(readWordFile, { language: "en", level: "dictionary", length: 3, ...filter });
  expect(spellings(await find({ letters: "zoo" }))).toEqual(["zoo"]);
  expect([await find({ theme: "animals" }), await find({ pictured: true })]).toEqual([[], []]);
});

test("a lexicon's words come from one file a level, with no clue", async () => {
  const read = vi.fn(readWordFile);
  await findWords(read, { language: "fr" });
  expect(read.mock.calls.flat()).toEqual(["fr-easy", "fr-medium", "fr-hard"]);
  expect(await readWordFile("fr-easy")).not.toContain("ruche et");
});

describe("a draw", () => {
  test("follows its seed and repeats nothing", async () => {
    const draw = (seed) => drawWords(readWordFile, { language: "fr", letters: "eau" }, 20, seed);
    const words = await draw("a");
    expect(new Set(spellings(words).filter((word) => word.includes("eau"))).size).toBe(20);
    expect(await draw("a")).toEqual(words);
    expect(await draw("b")).not.toEqual(words);
  });

  test("stops when the words run out", () => {
    expect(drawFrom([1, 2, 3, 4], 9, "a").sort()).toEqual([1, 2, 3, 4]);
  });
});

describe("a deck", () => {
  test.each([
    { language: "fr", level: "first" },
    { language: "en", level: "first", theme: "animals" },
    { language: "en", level: "medium" },
    { language: "fr", theme: "musique" },
    { language: "fr", level: "easy", letters: "ill", pictured: true },
    { language: "en", level: "dictionary", length: 4, letters: "zz" },
  ])("of %j deals exactly the selected words", async (selection) => {
    const [deck, selected, { themes }] = await Promise.all([
      builtInDeck(readWordFile, selection),
      selectWords(readWordFile, selection),
      loadCatalog(readWordFile, selection.language),
    ]);
    const dealt = await Promise.all(Array.from({ length: deck.size }, (_, index) => deck.draw(index)));
    const named = selected.map((entry) => ({
      ...entry,
      theme: themes.find(({ id }) => id === entry.theme)?.name,
    }));
    const byWord = (entries) => Object.fromEntries(entries.map((entry) => [entry.word, entry]));
    expect(deck.size).toBe(selected.length);
    expect(deck.size).toBeGreaterThan(0);
    expect(byWord(dealt)).toEqual(byWord(named));
    await expect(deck.draw(deck.size)).rejects.toThrow(RangeError);
  });

  test.each(["first", "easy", "medium", "hard"])("of level %s deals any word from 5 kB", async (level) => {
    for (const language of ["fr", "en"]) {
      const { size } = await builtInDeck(readWordFile, { language, level });
      for (let index = 0; index < size; index += 50) {
        const read = vi.fn(readWordFile);
        await (await builtInDeck(read, { language, level })).draw(index);
        const texts = await Promise.all(read.mock.results.map(({ value }) => value));
        expect(texts.reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThan(5000);
      }
    }
  });

  test("has the keys of its language", async () => {
    const english = await builtInDeck(readWordFile, { language: "en", level: "easy" });
    expect(english.keys("strict").length).toBe(26);
    expect(
      listDeck([{ word: "Haus" }], "de")
        .keys("strict")
        .slice(26),
    ).toEqual(["Ä", "Ö", "Ü"]);
  });
});

test.each(["fr", "en"])(
  "every choice on offer in %s has at least 10 words, of its theme",
  async (language) => {
    const catalog = await loadCatalog(readWordFile, language);
    for (const level of ["first", "easy", "medium", "hard"]) {
      expect(themesAt(catalog, level).length).toBeGreaterThanOrEqual(5);
      for (const theme of themesAt(catalog, level)) {
        const fitted = await fitSelection(readWordFile, { language, level, theme: theme.id });
        expect(fitted).toEqual({
          language,
          theme: theme.id,
          level: theme.counts[level] < 10 ? undefined : level,
        });
        expect((await builtInDeck(readWordFile, fitted)).size).toBeGreaterThanOrEqual(10);
      }
    }
  },
);

test("a theme with too few first words is not offered with them, and gives way to the level", async () => {
  const small = CATALOG.themes.find((theme) => themeSize(theme, "first") < 10).id;
  const themeAt = async (level, theme) =>
    (await fitSelection(readWordFile, { language: "fr", level, theme })).theme;
  expect(themesAt(CATALOG, "first").map(({ id }) => id)).not.toContain(small);
  expect(themesAt(CATALOG, "dictionary")).toEqual([]);
  expect([
    await themeAt("first", small),
    await themeAt("easy", small),
    await themeAt("easy", "gone"),
  ]).toEqual([undefined, small, undefined]);
});

test("a teacher's words are looked up whatever their case and ligatures", async () => {
  const found = await lookUp(readWordFile, "fr", ["Lapin", "coeur", "e\u0301cole", "ecole", "zzz"]);
  expect([...found].map(([asked, { word, gender }]) => [asked, word, gender])).toEqual([
    ["Lapin", "lapin", "m"],
    ["coeur", "cœur", "m"],
    ["e\u0301cole", "école", "f"],
  ]);
  expect((await lookUp(readWordFile, "it", ["piano"])).size).toBe(0);
});

test("the album holds every pictured word under its theme", async () => {
  const album = await loadAlbum(readWordFile, "fr");
  const pictured = await findWords(readWordFile, { language: "fr", pictured: true });
  expect(spellings(album.flatMap(({ entries }) => entries)).sort()).toEqual(spellings(pictured).sort());
  for (const { theme, entries } of album.slice(0, -1)) expect(entries.length).toBe(theme.pictured);
});

test("the daily word has its picture and gender", async () => {
  const [day] = /^\S+(?=\tgirafe\t)/m.exec(await readWordFile("fr-daily"));
  expect(await dailyEntry(readWordFile, "fr", day)).toMatchObject({ picture: "🦒", gender: "f" });
});

test("a word ends a game with its determiner", async () => {
  const ours = await lookUp(readWordFile, "fr", ["pétale", "abeille", "ciseaux", "élève", "courir"]);
  expect([...ours.values(), { word: "arbre", article: "l'", gender: "m" }].map(withDeterminer)).toEqual([
    "un pétale",
    "une abeille",
    "des ciseaux",
    "élève",
    "courir",
    "l'arbre",
  ]);
});
