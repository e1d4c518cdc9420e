import fc from "fast-check";
import { expect, test } from "vitest";
import { articlesOf, withoutArticle } from "./articles.js";
import { mustWrite, resignBoard, viewBoard } from "./board.js";
import { compareSpelling } from "./compare-spelling.js";
import { newGame, play, view } from "./game.js";
import { keyboard } from "./letters.js";
import { asWritten, spellingToLearn, write, writingKeys } from "./writing.js";

const BATEAU = { word: "bateau", gender: "m" };
const MANO = { word: "mano", article: "la" };

function tried(entry, typed, { asksArticle, lives = 7 } = {}) {
  const game = newGame(entry, { lives });
  return { ...game, board: write({ ...game.board, writing: { asksArticle } }, entry, typed) };
}

test.each([
  [{ word: "élève" }, " ÉLÈVE ", true],
  [{ word: "élève" }, "e\u0301le\u0300ve", true],
  [{ word: "élève" }, "eleve", false],
  [{ word: "cœur" }, "coeur", true],
  [{ word: "aujourd’hui" }, "aujourd'hui", true],
  [{ word: "aujourd’hui" }, "aujourdhui", false],
  [{ word: "arc-en-ciel" }, "arc en ciel", false],
  [{ word: "pomme de terre" }, "pommede terre", false],
  [{ word: "Bonne nuit !" }, "bonne  nuit", true],
  [{ word: "Straße" }, "strasse", false],
  [{ word: "Straße" }, "STRASSE", true],
  [{ word: "y" }, "y", true],
  [BATEAU, "bato", false],
  [BATEAU, "le bateau", true],
  [BATEAU, "une bateau", false],
  [{ word: "ours", gender: "m" }, "l’ours", true],
  [{ word: "ours", gender: "m" }, "le ours", false],
  [MANO, "mano", true],
  [MANO, "el mano", false],
  [MANO, "", false],
])("%j written %j is known: %s", (entry, typed, known) => {
  const game = tried(entry, typed);
  expect(game.board.writing.known).toBe(known);
  expect(view(game)).toMatchObject(
    known ? { status: "won", lives: 7 } : { status: "playing", lives: 6, found: 0 },
  );
});

test.each([
  [MANO, "mano", false],
  [MANO, "La Mano", true],
  [{ ...BATEAU, article: "un" }, "le bateau", false],
  [BATEAU, "le bateau", true],
  [BATEAU, "bateau", false],
  [{ word: "courir" }, "courir", true],
])("asked with its article, %j written %j is known: %s", (entry, typed, known) => {
  expect(tried(entry, typed, { asksArticle: true }).board.writing.known).toBe(known);
});

test("a wrong try opens the usual game, where the word can be found but not known", () => {
  const found = play(tried({ word: "élève" }, "eleve"), "eleve");
  expect([found.result, view(found.game).misses]).toEqual(["hit", 1]);
  expect(found.game.board.writing).toMatchObject({ written: "eleve", known: false });
  expect(viewBoard(tried(BATEAU, "bato", { lives: 1 }).board).status).toBe("lost");
});

test("the word is to be written until the try, or giving up", () => {
  const { board } = newGame("or");
  const waiting = { ...board, writing: {} };
  const boards = [board, waiting, write(waiting, { word: "or" }, ""), resignBoard(waiting)];
  expect(boards.map(mustWrite)).toEqual([false, true, false, false]);
});

test("the right spelling has an article where the try has one, or should have", () => {
  const shown = (entry, typed, options) => spellingToLearn(tried(entry, typed, options).board, entry);
  expect(["bato", "le bato", "une bateau"].map((typed) => shown(BATEAU, typed))).toEqual([
    "bateau",
    "le bateau",
    "un bateau",
  ]);
  expect(shown(MANO, "mano", { asksArticle: true })).toBe("la mano");
});

test("the article to teach comes first, and any right one can be typed before the word", () => {
  const entries = [
    BATEAU,
    MANO,
    { word: "neige", gender: "f", determiner: "la" },
    { word: "ciseaux", plural: true },
  ];
  expect(entries.map((entry) => articlesOf(entry)[0])).toEqual(["un", "la", "la", "des"]);
  expect(["Un bateau", "le bateau", "une bateau"].map((typed) => withoutArticle(BATEAU, typed))).toEqual([
    "bateau",
    "bateau",
    "une bateau",
  ]);
});

test("the keys are the same for every word of a language, and can write any of them", () => {
  expect(writingKeys("fr", ["où"])).toEqual(writingKeys("fr", ["arc-en-ciel"]));
  for (const [language, word] of [
    ["fr", "l’œuf n° 1"],
    ["de", "Füße"],
    ["es", "pingüino"],
    ["fr", "piñata"],
  ]) {
    const keys = writingKeys(language, [word]).map((key) => key.toLowerCase());
    expect([...asWritten(word)].filter((character) => !keys.includes(character))).toEqual([]);
  }
});

test("ñ is a letter of its own in Spanish", () => {
  const after = (guess, accents) => view(play(newGame("cañón", { accents }), guess).game).pattern;
  expect([after("n", "spanish"), after("ñ", "spanish"), after("o", "spanish")]).toEqual([
    "____N",
    "__Ñ__",
    "___Ó_",
  ]);
  expect(after("n", "fold")).toBe("__Ñ_N");
  expect(keyboard(["sol"], "fold", "es").slice(26)).toEqual(["Ñ"]);
});

test.each([
  ["bato", "bateau", "bato··", "bateau"],
  ["elefant", "éléphant", "elef·ant", "éléphant"],
  ["maisson", "maison", "maisson", "mais·on"],
])("%s stands above %s", (written, expected, above, below) => {
  const columns = compareSpelling(written, expected);
  const row = (side) => columns.map((column) => column[side] || "·").join("");
  expect([row("written"), row("expected")]).toEqual([above, below]);
});

test("a comparison loses no letter, and marks a difference exactly where there is one", () => {
  const text = fc.string({ unit: fc.constantFrom(..."abeé-"), maxLength: 8 });
  fc.assert(
    fc.property(text, text, (written, expected) => {
      const columns = compareSpelling(written, expected);
      expect(columns.map((column) => column.written).join("")).toBe(written);
      expect(columns.map((column) => column.expected).join("")).toBe(expected);
      expect(columns.every(({ isRight }) => isRight)).toBe(written === expected);
    }),
  );
});
