import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readData, readRows } from "../scripts/words/data.js";
import { DICTIONARIES } from "../scripts/words/dictionaries.js";
import { isPicture, lengthOf, printable } from "../src/core/word.js";
import { loadCatalog, SIGHT_WORDS, themeSize } from "../src/words/catalog.js";
import { addDays } from "../src/words/days.js";
import { loadDictionary } from "../src/words/dictionary.js";
import { CURATED_LEVELS, rowsOf } from "../src/words/files.js";
import { PARTS_OF_SPEECH, parseLevel } from "../src/words/levels.js";
import { lookUp } from "../src/words/look-up.js";
import { loadPicture, pictureKey } from "../src/words/pictures.js";
import { readWordFile } from "./doubles.js";

const EXPECTED = {
  fr: {
    sizes: { easy: 2600, medium: 3000, hard: 3000, dictionary: 400_000, theme: 25, pictured: 650 },
    everyday: [
      "merci",
      "bonjour",
      "deux",
      "douze",
      "queue",
      "maîtresse",
      "chercher",
      "trouver",
      "vite",
      "bruit",
    ],
    kept: ["chat", "plume", "panier", "cœur", "arc-en-ciel", "cage", "case", "cave"],
    denied: ["putes", "enculassions", "salopes", "nègres", "chattes"],
    schedule: "c05315b1db24be73",
    isWellFormed: ({ partOfSpeech, theme, translation }) =>
      theme === SIGHT_WORDS || translation.startsWith("to ") === (partOfSpeech === "verb"),
    translations: {
      datte: "date (fruit)",
      avocat: "avocado",
      voler: "to fly",
      manchot: "penguin",
      car: "coach, bus",
    },
  },
  en: {
    sizes: { easy: 1100, medium: 2000, hard: 2000, dictionary: 100_000, theme: 20, pictured: 600 },
    everyday: ["hello", "please", "two", "twelve"],
    kept: ["cat", "class", "grape"],
    denied: ["fucking", "whores", "sluts", "wankers"],
    schedule: "b7b0b6bc350dce0c",
    isWellFormed: ({ translation }) => !/^(l'|(le|la|les|un|une|des|du) )/.test(translation),
    translations: {
      bat: "chauve-souris",
      fall: "automne",
      bark: "aboyer",
      library: "bibliothèque",
      raisin: "raisin sec",
    },
  },
};

/** The days published so far. Their words may never change; later days are added after them. */
const PUBLISHED_DAYS = 1127;

const SENTENCE = /^[\p{Lu}\d«"“].*[.!?…»"”]\)?$/u;

/** The dictionary starts at three letters, so it cannot vouch for these. */
const TWO_LETTER_WORDS = "au du en et il je ma ne ou où sa si ta tu".split(" ");

const OPENMOJI = new Set(
  JSON.parse(readFileSync("node_modules/openmoji/data/openmoji.json", "utf8")).map(({ emoji }) =>
    pictureKey(emoji),
  ),
);

/** The packs that the page keeps for offline play. */
const readCommonPacks = async (name) => (name.startsWith("rare-") ? "" : readWordFile(name));

const fold = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe");

/** Whether a clue holds its word, or a word that begins like it. Two letters count only as a whole word. */
function givesAway(word, clue) {
  const stems = fold(word)
    .split(/[^a-z]+/)
    .filter((part) => part.length >= 4)
    .map((part) => part.slice(0, Math.max(4, Math.min(6, part.length - 2))));
  const clueWords = fold(clue).split(/[^a-z]+/);
  if (word.length < 3) return clueWords.includes(fold(word));
  return (
    fold(clue).includes(fold(word)) || stems.some((stem) => clueWords.some((other) => other.startsWith(stem)))
  );
}

test("the check on clues sees a word and its stem", () => {
  expect([
    givesAway("pomme", "Fruit du pommier."),
    givesAway("eau", "Beau."),
    givesAway("en", "Il va en ville."),
    givesAway("pomme", "Fruit à cidre."),
    givesAway("en", "Il est content."),
  ]).toEqual([true, true, true, false, false]);
});

const CATALOGS = { fr: await loadCatalog(readWordFile, "fr"), en: await loadCatalog(readWordFile, "en") };

describe.each(["fr", "en"])("the %s words", (language) => {
  const expected = EXPECTED[language];
  const dictionary = DICTIONARIES[language]();
  const levels = CURATED_LEVELS.map((level) => [level, parseLevel(readData(language, level), level)]);
  const entries = levels.flatMap(([, list]) => list);
  const words = entries.map(({ word }) => word);
  const rows = readRows(language);
  const deny = rowsOf(readData(language, "deny")).flat();
  const { themes } = CATALOGS[language];
  const offenders = (isWrong) => entries.filter(isWrong).map(({ word }) => word);

  test.each(levels)("of level %s are enough, and sorted", (level, list) => {
    expect(list.length).toBeGreaterThanOrEqual(expected.sizes[level]);
    const { compare } = new Intl.Collator(language);
    expect(list.filter(({ word }, index) => index > 0 && compare(list[index - 1].word, word) > 0)).toEqual(
      [],
    );
  });

  test("are correctly spelled, in one level only, and not denied", () => {
    const isSpelled = ({ word, theme }) =>
      lengthOf(word) < 3
        ? theme === SIGHT_WORDS && TWO_LETTER_WORDS.includes(word)
        : dictionary.forms.has(word);
    expect(offenders((entry) => !isSpelled(entry) || deny.includes(entry.word))).toEqual([]);
    expect(offenders(({ word }, index) => words.indexOf(word) !== index)).toEqual([]);
    expect(words).toEqual(expect.arrayContaining(expected.kept));
  });

  test("have what their level promises", () => {
    const ids = themes.map(({ id }) => id);
    expect(offenders(({ partOfSpeech }) => !PARTS_OF_SPEECH.includes(partOfSpeech))).toEqual([]);
    expect(offenders(({ level, theme }) => (theme ? !ids.includes(theme) : level === "easy"))).toEqual([]);
    expect(
      offenders(({ level, word }) => expected.everyday.includes(word) && level === "easy").sort(),
    ).toEqual([...expected.everyday].sort());
  });

  test("all have a clue", () => {
    expect(offenders(({ clue }) => !clue)).toEqual([]);
  });

  test("have clues that are clean sentences", () => {
    expect(
      offenders(({ clue }) => clue && (!SENTENCE.test(clue) || printable(clue) !== clue.replace(/\s/g, " "))),
    ).toEqual([]);
  });

  test("have a gender if they are French nouns, and only then", () => {
    const isWrong = ({ partOfSpeech, gender }) =>
      language === "fr" && partOfSpeech === "noun" ? !/^(m|f|mf)p?$/.test(gender) : gender !== "";
    expect(rows.filter(isWrong).map(({ word }) => word)).toEqual([]);
  });

  test("have a short translation if they are easy, and only then", () => {
    const isWrong = ({ level, translation }) =>
      level === "easy"
        ? !translation || translation.length > 40 || printable(translation) !== translation
        : translation;
    expect(offenders(isWrong)).toEqual([]);
  });

  test("are translated in the sense of their clue", async () => {
    const found = await lookUp(readWordFile, language, Object.keys(expected.translations));
    expect(Object.fromEntries([...found].map(([word, { translation }]) => [word, translation]))).toEqual(
      expected.translations,
    );
  });

  test("have translations in the other language's form", () => {
    expect(offenders((entry) => entry.translation && !expected.isWellFormed(entry))).toEqual([]);
  });

  test("have no determiner without a gender", () => {
    expect(offenders(({ determiner, gender }) => determiner && !gender)).toEqual([]);
  });

  test("have enough pictures, each one emoji that OpenMoji draws", async () => {
    const pictures = entries.flatMap(({ picture }) => picture ?? []);
    expect(pictures.length).toBeGreaterThanOrEqual(expected.sizes.pictured);
    const all = [...new Set([...pictures, ...themes.map(({ picture }) => picture)])];
    expect(all.filter((picture) => !isPicture(picture) || !OPENMOJI.has(pictureKey(picture)))).toEqual([]);
    const drawings = await Promise.all(all.map((picture) => loadPicture(readCommonPacks, picture)));
    expect(all.filter((_, index) => !drawings[index]?.startsWith("<svg"))).toEqual([]);
  });

  test("include 250 first words, all easy, short and pictured", () => {
    const first = rows.filter((row) => row.first);
    expect(first.length).toBeGreaterThanOrEqual(250);
    expect(
      first.filter(
        (row) => row.first !== "x" || row.level !== "easy" || !row.picture || lengthOf(row.word) > 7,
      ),
    ).toEqual([]);
  });

  test("have short clues, all different, that do not give them away", () => {
    const clues = entries.map(({ clue }) => clue);
    expect(
      offenders(
        ({ word, clue }, index) =>
          clue && (clue.length > 90 || givesAway(word, clue) || clues.indexOf(clue) !== index),
      ),
    ).toEqual([]);
  });

  test("fill at least 15 themes", () => {
    expect(themes.length).toBeGreaterThanOrEqual(15);
    expect(
      themes.filter((theme) => themeSize(theme) < expected.sizes.theme || theme.counts.easy < 20),
    ).toEqual([]);
  });

  test("of the dictionary hold no denied word, in any inflection", async () => {
    const secrets = new Set(await loadDictionary(readWordFile, language));
    expect(secrets.size).toBeGreaterThanOrEqual(expected.sizes.dictionary);
    expect(expected.denied.filter((word) => !dictionary.forms.has(word))).toEqual([]);
    expect([...expected.denied, ...deny].filter((word) => secrets.has(word))).toEqual([]);
    expect(expected.kept.filter((word) => !secrets.has(word))).toEqual([]);
  });

  test("of the day follow the calendar, are worth guessing, and wait two years to come back", () => {
    const days = rowsOf(readData(language, "daily"));
    const daily = days.map(([, word]) => word);
    expect(days.map(([day]) => day)).toEqual(days.map((_, index) => addDays("2026-12-01", index)));
    expect(
      days.filter(
        ([, word, , clue]) => lengthOf(word) < 5 || !clue || givesAway(word, clue) || deny.includes(word),
      ),
    ).toEqual([]);
    expect(daily.filter((word, index) => daily.slice(index + 1, index + 731).includes(word))).toEqual([]);
  });

  test("of the days already published never change", () => {
    const published = rowsOf(readData(language, "daily"))
      .slice(0, PUBLISHED_DAYS)
      .map(([, word]) => word);
    expect(createHash("sha256").update(published.join()).digest("hex").slice(0, 16)).toBe(expected.schedule);
  });
});
