import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clues, newGame, play, resign, view } from "../core/game.js";
import { parseWord } from "../core/word.js";
import { confess, createLexicon, isUnbeatable, newGodGame, restoreGame, saveGame } from "../index.js";

// What programs stored with version 1. These files never change: a later release must open them whole.
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/saved-games/${name}.json`, "utf8"));
const FAIR = fixture("v1-fair");
const GOD = fixture("v1-god");
const RHYMES = ["bain", "gain", "main", "nain", "pain", "sain"];

const throughJson = (game) => JSON.parse(JSON.stringify(saveGame(game)));
const coded = (code, cause = "") =>
  expect.objectContaining({ name: "PenduError", code, message: expect.stringContaining(cause) });

const text = fc.string({ unit: fc.constantFrom(..."abeéÈœßйøİ-' 1"), minLength: 1, maxLength: 3 });
const word = text.filter((text) => parseWord(text).ok);
const guesses = fc.array(text, { size: "medium" });
const rules = fc.record({
  lives: fc.option(fc.integer({ min: 1, max: 12 })),
  accents: fc.constantFrom("fold", "strict"),
});

describe("a restored game", () => {
  it("is the game that was saved, at every turn and after giving up", () => {
    fc.assert(
      fc.property(word, rules, guesses, (word, rules, guesses) => {
        let game = newGame({ word, theme: "Thème", clue: "Indice" }, rules);
        for (const guess of guesses) {
          const restored = restoreGame(throughJson(game));
          game = play(game, guess).game;
          expect(view(play(restored, guess).game)).toEqual(view(game));
          expect(clues(restored)).toEqual(["Thème", "Indice"]);
        }
        expect(view(restoreGame(throughJson(resign(game))))).toEqual(view(resign(game)));
        expect(throughJson(game)).toStrictEqual(saveGame(game));
      }),
    );
  });

  it("against God gets the same answers from a new lexicon of the same words", () => {
    const words = fc.array(word, { minLength: 1, maxLength: 40, size: "max" });
    fc.assert(
      fc.property(words, rules, guesses, fc.string(), (words, { lives, accents }, guesses, seed) => {
        let game = newGodGame(createLexicon(words, { accents }), { lives, seed });
        for (const guess of guesses.slice(0, 12)) {
          const restored = restoreGame(throughJson(game), createLexicon(words, { accents }));
          expect([isUnbeatable(restored), confess(restored)]).toEqual([isUnbeatable(game), confess(game)]);
          game = play(game, guess).game;
          expect(view(play(restored, guess).game)).toEqual(view(game));
        }
      }),
      { numRuns: 40 },
    );
  });

  it("stays fair when it is given a lexicon", () => {
    const game = restoreGame(saveGame(play(newGame("bain"), "b").game), createLexicon(RHYMES));
    expect([isUnbeatable(game), confess(game)]).toEqual([false, { remaining: [1, 1], alternatives: [] }]);
  });

  it("has clues that are safe to print", () => {
    expect(clues(restoreGame({ ...FAIR, clues: ["a\u001b\nb"] }))).toEqual(["a b"]);
  });
});

describe("version 1", () => {
  it("opens a fair game", () => {
    const game = restoreGame(FAIR);
    expect(view(game)).toMatchObject({ pattern: "__E__", missed: ["Z"], missedWords: ["SOEUR"], lives: 3 });
    expect(clues(game)).toEqual(["Le corps", "Il bat dans la poitrine."]);
    expect(view(play(game, "coeur").game)).toMatchObject({ status: "won", word: "cœur" });
    expect(saveGame(game)).toEqual(FAIR);
  });

  it("opens a game against God, who goes on cheating", () => {
    const game = restoreGame(GOD, createLexicon(RHYMES));
    expect(view(game)).toMatchObject({ pattern: "_A__", missed: ["B"], lives: 2 });
    expect([isUnbeatable(game), play(game, GOD.word).result]).toEqual([true, "miss"]);
  });
});

describe("restoreGame refuses", () => {
  it.each([[null], [undefined], [7], [JSON.stringify(FAIR)]])("%j, which is no object", (data) => {
    expect(() => restoreGame(data)).toThrow(coded("damaged-save", "not an object"));
  });

  it.each(Object.keys(FAIR))("a save without its %s", (field) => {
    const { [field]: _, ...rest } = FAIR;
    expect(() => restoreGame(rest)).toThrow(coded("damaged-save", `"${field}"`));
  });

  it.each([
    [{ version: 0 }, "version"],
    [{ version: "2" }, "version"],
    [{ word: "123" }, "word"],
    [{ lives: 13 }, "lives"],
    [{ accents: "none" }, "accents"],
    [{ guesses: ["E", null] }, "guesses"],
    [{ guesses: ["E", "E"] }, "guess 2"],
    [{ guesses: ["TROP"] }, "guess 1"],
    [{ lives: 1 }, "guess 3"],
  ])("a save with %j", (change, cause) => {
    expect(() => restoreGame({ ...FAIR, ...change })).toThrow(coded("damaged-save", cause));
  });

  it("a later version, whatever else it holds", () => {
    expect(() => restoreGame({ version: 2 })).toThrow(coded("newer-save"));
  });

  it.each([
    ["no lexicon", undefined],
    ["another accent mode", createLexicon(RHYMES, { accents: "strict" })],
    ["a lexicon where no word fits", createLexicon(["bain", "loup"])],
  ])("a game against God with %s", (_, lexicon) => {
    expect(() => restoreGame(GOD, lexicon)).toThrow(coded("wrong-lexicon"));
  });
});
