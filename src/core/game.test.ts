import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clues, keyboard, newGame, PenduError, parseWord, play, resign, view } from "../index.js";

const played = (game, guesses) => guesses.reduce((current, guess) => play(current, guess).game, game);

describe("the examples of the rules", () => {
  test.each([
    ["élève", "fold", ["e"], "É_È_E", 0],
    ["élève", "strict", ["e"], "____E", 0],
    ["mère", "fold", ["e", "é"], "_È_E", 0],
    ["garçon", "fold", ["c"], "___Ç__", 0],
    ["cœur", "fold", ["o", "e"], "_OE__", 0],
    ["arc-en-ciel", "fold", ["c"], "__C-__-C___", 0],
    ["aujourd’hui", "fold", ["u"], "_U__U__’_U_", 0],
    ["chat", "fold", ["z", "Z", "1", ""], "____", 1],
    ["chat", "fold", ["chut", "chut", "chat"], "CHAT", 1],
    ["e\u0301te\u0301", "strict", ["É"], "É_É", 0],
    ["été", "strict", ["e\u0301"], "É_É", 0],
    ["mañana på", "fold", ["n", "a"], "_AÑANA _Å", 0],
    ["bjørn", "fold", ["o", "ø"], "__Ø__", 1],
    ["йод", "fold", ["и", "й"], "Й__", 1],
    ["Straße", "fold", ["s"], "S___SS_", 0],
    ["ex æquo", "fold", ["a", "e"], "E_ AE___", 0],
    ["petit_déjeuner", "fold", [], "_____ ________", 0],
    ["R2-D2 !", "fold", [], "_2-_2 !", 0],
  ])("%s, %s, after %j shows %s", (word, accents, guesses, pattern, misses) => {
    expect(view(played(newGame(word, { accents }), guesses))).toMatchObject({ pattern, misses });
  });
});

describe("a guess", () => {
  test("tells what it revealed", () => {
    expect(play(newGame("élève"), " é ")).toMatchObject({ result: "hit", guess: "E", revealed: 3 });
    expect(play(newGame("élève"), "z")).toMatchObject({ result: "miss", guess: "Z", revealed: 0 });
  });

  test.each([
    ["", "not-a-letter"],
    ["7", "not-a-letter"],
    ["?", "not-a-letter"],
    ["😀", "not-a-letter"],
    ["ℹ", "not-a-letter"],
    ["a1", "not-a-letter"],
    ["a.", "not-a-letter"],
    ["ch4at", "not-a-letter"],
    ["œ", "ligature"],
    ["ß", "ligature"],
    ["oe", "wrong-length"],
    ["chaton", "wrong-length"],
  ])("%j is refused for free: %s", (input, reason) => {
    const game = newGame("chat");
    const outcome = play(game, input);
    expect(outcome).toMatchObject({ result: "invalid", reason });
    expect(outcome.game).toBe(game);
  });

  test.each([
    ["cœur", "fold", "COEUR", "hit"],
    ["coeur", "fold", "cœur", "hit"],
    ["arc-en-ciel", "fold", "Arc en ciel !", "hit"],
    ["aujourd’hui", "fold", "aujourd'hui", "hit"],
    ["R2-D2", "fold", "r2d2", "hit"],
    ["à !", "fold", "à !", "hit"],
    ["élève", "fold", "eleve", "hit"],
    ["élève", "strict", "eleve", "miss"],
    ["élève", "strict", "ÉLÈVE", "hit"],
  ])("for %s, %s, the whole word %j is a %s", (word, accents, input, result) => {
    expect(play(newGame(word, { accents }), input).result).toBe(result);
  });

  test("is a repeat, right or wrong, whatever its case and accents", () => {
    const game = played(newGame("chat"), ["a", "z", "côté"]);
    expect(["À", "Z", "cote"].map((input) => play(game, input).result)).toEqual([
      "repeat",
      "repeat",
      "repeat",
    ]);
    expect(view(game)).toMatchObject({ tried: ["A", "Z"], missed: ["Z"], missedWords: ["CÔTÉ"], lives: 5 });
  });

  test("of two letters is a whole word", () => {
    expect(view(played(newGame("or"), ["os", "s"]))).toMatchObject({ missed: ["S"], missedWords: ["OS"] });
  });
});

describe("a game", () => {
  test("is lost at the Nth miss, shows the word as spelled, and takes no more guesses", () => {
    const game = played(newGame("cœur", { lives: 2 }), ["z", "c"]);
    expect(view(game)).toMatchObject({ status: "playing", lives: 1, found: 1, total: 5 });
    const lost = play(game, "x").game;
    expect(view(lost)).toMatchObject({ status: "lost", lives: 0, word: "cœur" });
    expect(play(lost, "o")).toMatchObject({ result: "invalid", reason: "game-over" });
  });

  test("with one life is lost at the first miss", () => {
    expect(view(played(newGame("chat", { lives: 1 }), ["z"])).status).toBe("lost");
  });

  test("with unlimited lives only counts misses", () => {
    const game = played(newGame("a", { lives: null }), [..."bcdefghijklmnopq"]);
    expect(view(game)).toMatchObject({ status: "playing", lives: null, misses: 16 });
  });

  test("is lost by resigning, unless it is over", () => {
    expect(view(resign(newGame("chat")))).toMatchObject({ status: "lost", word: "chat", lives: 7 });
    const won = played(newGame("chat"), ["chat"]);
    expect(resign(won)).toEqual(won);
  });

  test("gives the theme, then the clue, safe to print", () => {
    expect(clues(newGame({ word: "chat", clue: "Il \x1b miaule.", theme: "Animaux" }))).toEqual([
      "Animaux",
      "Il miaule.",
    ]);
    expect(clues(newGame("chat"))).toEqual([]);
  });

  test.each([
    ["123", {}, "no-letter"],
    ["", {}, "no-letter"],
    ["a".repeat(61), {}, "too-long"],
    ["a\x1b[2Jb", {}, "control-character"],
    ["\x1bchat", {}, "control-character"],
    ["chat", { lives: 0 }, "bad-lives"],
    ["chat", { lives: 13 }, "bad-lives"],
    ["chat", { lives: 1.5 }, "bad-lives"],
    ["chat", { accents: "none" }, "bad-accents"],
  ])("cannot start on %j with %j: %s", (word, rules, code) => {
    expect(() => newGame(word, rules)).toThrow(PenduError);
    expect(() => newGame(word, rules)).toThrow(
      expect.objectContaining({ code, name: "PenduError", message: expect.stringMatching(/\w/) }),
    );
  });

  test("may have 60 characters, however Unicode writes them", () => {
    for (const letter of ["a", "e\u0301", "𐐀"])
      expect(view(newGame(letter.repeat(60), { lives: 12 })).total).toBe(60);
  });
});

test("a word loses its stray spaces and invisible characters", () => {
  expect(parseWord("\ufeff pomme\u00a0 de\tter\u200bre ")).toEqual({ ok: true, value: "pomme de terre" });
});

describe("for any word", () => {
  const tricky = fc.constantFrom(..."aeéÈçœÆßẞñøйİıςǰŉﬁΐᾳ -'’_1ʼℹ", "\u0301", "\u0345");
  const words = fc
    .oneof(fc.string({ unit: tricky }), fc.string({ unit: "grapheme" }), fc.string({ unit: "binary" }))
    .filter((text) => parseWord(text).ok);
  const accents = fc.constantFrom("fold", "strict");
  const inputs = fc.array(fc.string({ unit: tricky, maxLength: 2 }), { maxLength: 30 });

  test("its keyboard wins it, and so does typing it", () => {
    fc.assert(
      fc.property(words, accents, (word, accents) => {
        const game = newGame(word, { lives: null, accents });
        expect(view(played(game, keyboard([parseWord(word).value], accents))).status).toBe("won");
        if (view(game).total > 3) expect(view(played(game, [parseWord(word).value])).status).toBe("won");
      }),
      { numRuns: 2000 },
    );
  });

  test("lives fall only on a new miss, the word shows only at the end, and no game changes", () => {
    fc.assert(
      fc.property(words, accents, inputs, (word, accents, inputs) => {
        let game = newGame(word, { accents });
        for (const input of inputs) {
          const before = view(game);
          const { game: next, result } = play(game, input);
          expect(view(game)).toEqual(before);
          expect(view(next).lives).toBe(before.lives - (result === "miss" ? 1 : 0));
          expect("word" in view(next)).toBe(view(next).status !== "playing");
          expect(["repeat", "invalid"]).toContain(play(next, input).result);
          game = next;
        }
      }),
    );
  });

  test("the opening view depends only on its shape", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[a-zéç]{1,20}$/), (word) => {
        expect(view(newGame(word))).toEqual(view(newGame("x".repeat(word.length))));
      }),
    );
  });
});

test.each([[null], [undefined], [1], [["a"]], [{}], [Symbol("a")]])(
  "the guess %o is invalid and free",
  (input) => {
    const game = newGame("a1");
    expect(play(game, input)).toEqual({ result: "invalid", reason: "not-a-letter", guess: "", game });
    expect(play(resign(game), input)).toMatchObject({ result: "invalid", reason: "game-over" });
  },
);
