import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newGame, play, view } from "../core/game.js";
import { ALPHABET } from "../core/letters.js";
import { createLexicon, type Lexicon } from "./lexicon.js";
import { newMemo } from "./memo.js";
import { review } from "./review.js";
import { suggest } from "./solver.js";

const smallLists = fc.uniqueArray(fc.stringMatching(/^[A-F]{3}$/), {
  minLength: 1,
  maxLength: 12,
  size: "max",
});

function solve(lexicon: Lexicon, secret: string, lives: number | null) {
  let game = newGame(secret, { lives, accents: lexicon.accents });
  while (view(game).status === "playing") {
    const outcome = play(game, suggest(lexicon, view(game))?.letter ?? "");
    expect(["hit", "miss"]).toContain(outcome.result);
    game = outcome.game;
  }
  return view(game);
}

/** The most words that any guesser wins, by trying every letter everywhere. */
function mostWins(words: string[], letters: string[], lives: number): number {
  if (lives === 0) return 0;
  if (words.length <= 1) return words.length;
  const wins = letters.map((letter) => {
    const shown = (word: string) => [...word].map((cell) => +(cell === letter)).join("");
    const rest = letters.filter((other) => other !== letter);
    return [...new Set(words.map(shown))].reduce((total, answer) => {
      const family = words.filter((word) => shown(word) === answer);
      return total + mostWins(family, rest, answer.includes("1") ? lives : lives - 1);
    }, 0);
  });
  return Math.max(...wins);
}

describe("suggest", () => {
  it("wins as many words as a brute force on small lists", () => {
    fc.assert(
      fc.property(smallLists, fc.integer({ min: 1, max: 3 }), (words, lives) => {
        const lexicon = createLexicon(words);
        const wins = words.filter((word) => solve(lexicon, word, lives).status === "won").length;
        expect(wins).toBe(mostWins(words, [..."ABCDEF"], lives));
      }),
    );
  });

  it("answers the same whatever was asked before", () => {
    fc.assert(
      fc.property(smallLists, fc.subarray([..."ABC"]), (words, missed) => {
        const used = createLexicon(words);
        for (const word of words) solve(used, word, 3);
        const question = { pattern: "___", missed: missed.toReversed(), lives: 3 - missed.length };
        expect(suggest(used, question)).toEqual(suggest(createLexicon(words), question));
      }),
      { numRuns: 30 },
    );
  });

  it("falls back on the likeliest letter when no life is left", () => {
    fc.assert(
      fc.property(smallLists, (words) => {
        const lexicon = createLexicon(words);
        expect(suggest(lexicon, { pattern: "___", lives: 0 })).toEqual(suggest(lexicon, { pattern: "___" }));
      }),
    );
  });

  it("counts the words that fit, in any case", () => {
    const lexicon = createLexicon([
      "garage",
      "bagage",
      "salade",
      "malade",
      "banane",
      "ananas",
      "Salade",
      "123",
    ]);
    expect(suggest(lexicon, { pattern: "_a_a_e", missed: ["g"], missedWords: ["banane"] })).toMatchObject({
      candidates: 2,
      likeliest: ["salade", "malade"],
    });
    expect(suggest(lexicon, { pattern: "GA_A_E" })?.candidates).toBe(0);
  });

  it("finds a word far down a long list", () => {
    const words = ALPHABET.flatMap((first) => ALPHABET.map((second) => `${first}${second}S`));
    expect(suggest(createLexicon(words), { pattern: "XY_" })?.likeliest).toEqual(["XYS"]);
  });

  it.each([
    [" E", "thé"],
    ["E\u0301", "the"],
  ])("tidies the missed letter %j, which leaves %s", (letter, word) => {
    const lexicon = createLexicon(["thé", "the"], { accents: "strict" });
    expect(suggest(lexicon, { pattern: "TH_", missed: [letter] })?.likeliest).toEqual([word]);
  });

  it("rules out no word for beginning like a wrong one", () => {
    expect(suggest(createLexicon(["chat"]), { pattern: "____", missedWords: ["cha"] })?.candidates).toBe(1);
  });

  it("prefers heavy words, and keeps the first weight of a word given twice", () => {
    const words = ["bal", "cal", "mal", "pal", "val", "gal", "mal"];
    const lexicon = createLexicon(words, { weights: [1, 1, 600, 1, 50, 1, 1] });
    expect(suggest(lexicon, { pattern: "_AL", lives: 2 })).toEqual({
      letter: "M",
      candidates: 6,
      likeliest: ["mal", "val", "bal", "cal", "pal"],
    });
  });

  it("goes by weight among many words, and lists only the five heaviest", () => {
    const words = [..."bcdfghjkmnpv"].map((letter) => `${letter}al`);
    const lexicon = createLexicon(words, { weights: words.map((_, place) => place + 1) });
    expect(suggest(lexicon, { pattern: "_AL" })).toEqual({
      letter: "V",
      candidates: 12,
      likeliest: ["val", "pal", "nal", "mal", "kal"],
    });
  });

  it("takes a letter that cannot miss before a commoner one", () => {
    const lexicon = createLexicon(["zen", "zip", "elle", "semelle", "entente"], { weights: [100, 1] });
    expect(suggest(lexicon, { pattern: "___" })?.letter).toBe("Z");
  });

  it.each([
    [[1, 1], "M"],
    [[1001, 1000], "M"],
    [[100, 1], "B"],
  ])("lets the rest of the list settle only a close call: weights %j give %s", (weights, letter) => {
    const lexicon = createLexicon("bal mal malade maman marmite madame".split(" "), { weights });
    expect(suggest(lexicon, { pattern: "_AL" })?.letter).toBe(letter);
  });

  it("keeps to the letters of the words that fit, however common the others", () => {
    const lexicon = createLexicon("bal pal mer maman madame mammaire mamma mammy".split(" "));
    expect(["B", "P"]).toContain(suggest(lexicon, { pattern: "_AL" })?.letter);
  });

  it("matches accents exactly, and folds them when no word fits so", () => {
    const lexicon = createLexicon(["élève", "élevé", "évêque"]);
    expect(suggest(lexicon, { pattern: "É_È_E" })?.likeliest).toEqual(["élève"]);
    expect(suggest(lexicon, { pattern: "E_E_E" })?.likeliest).toEqual(["élève", "élevé"]);
    const strict = createLexicon(["élève", "élevé"], { accents: "strict" });
    expect(suggest(strict, { pattern: "____E" })?.likeliest).toEqual(["élève"]);
  });

  it("drops punctuation and accents for a person", () => {
    const lexicon = createLexicon(["arc-en-ciel", "cœur", "côte", "cote"], { lettersOnly: true });
    expect(suggest(lexicon, { pattern: "__C__C___" })?.likeliest).toEqual(["arc-en-ciel"]);
    expect(suggest(lexicon, { pattern: "_OE__" })?.likeliest).toEqual(["cœur"]);
    expect(suggest(lexicon, { pattern: "_O__", lives: 1 })?.likeliest).toEqual(["côte", "cote"]);
  });

  it("goes on with n-grams when no word fits", () => {
    const lexicon = createLexicon("tarte tartre rare quai quatre marque banque quille".split(" "));
    expect(suggest(lexicon, { pattern: "Q_E" })).toEqual({ letter: "U", candidates: 0, likeliest: [] });
  });

  it.each(["fold", "strict"] as const)("finishes any word with accents %s", (accents) => {
    const words = ["aujourd’hui", "cœur", "ёжик", "straße", `${"a".repeat(59)}z`, "R2-D2"];
    const lexicon = createLexicon(words, { accents });
    for (const word of words) expect(solve(lexicon, word, 1).status).toBe("won");
    expect(solve(lexicon, "wagon-lît", null).status).toBe("won");
  });

  it("has no advice without a blank or an untried letter", () => {
    expect(suggest(createLexicon(["chat"]), { pattern: "CHAT" })).toBeUndefined();
    expect(suggest(createLexicon([]), { pattern: "_", missed: ALPHABET })).toBeUndefined();
    expect(suggest(createLexicon([]), { pattern: "_", missed: ALPHABET.slice(0, 25) })?.letter).toBe("Z");
  });
});

it("reviews each guess on what was known before it", () => {
  const lexicon = createLexicon(["lapin", "sapin", "matin", "tigre"]);
  const after = (word: string, guesses: string[]) =>
    guesses.reduce((game, guess) => play(game, guess).game, newGame(word));
  expect(review(lexicon, after("sapin", ["z", "a", "matin", "l", "s"]))).toMatchObject([
    { guess: "Z", hit: false, candidates: 4, chance: 0, best: "I" },
    { guess: "A", hit: true, candidates: 4, chance: 0.75, best: "I" },
    { guess: "MATIN", hit: false, candidates: 3, chance: 1 / 3 },
    { guess: "L", hit: false, candidates: 2, chance: 0.5 },
    { guess: "S", hit: true, candidates: 1, chance: 1 },
  ]);
  expect(review(lexicon, after("chat", ["a"]))).toMatchObject([{ hit: true, candidates: 0, chance: null }]);
});

it("reviews a guess made when the solver has no letter left", () => {
  const game = [...ALPHABET, "ø"].reduce(
    (game, guess) => play(game, guess).game,
    newGame("ø", { lives: null }),
  );
  expect(review(createLexicon(["a"]), game).at(-1)).toMatchObject({ hit: true, best: undefined });
});

it.each([0, -1, Number.NaN, Number.POSITIVE_INFINITY])(
  "a weight of %d leaves a word barely possible",
  (weight) => {
    const lexicon = createLexicon(["bal", "mal"], { weights: [weight, 1] });
    const [{ chance }] = review(lexicon, play(newGame("bal"), "b").game);
    expect(chance).toBeGreaterThan(0);
    expect(chance).toBeCloseTo(0);
  },
);

it("remembers as many results as it has room for", () => {
  const memo = newMemo<string>(3);
  const names = ["a", "b", "c"];
  for (const name of names) memo(name, () => "first");
  expect(names.map((name) => memo(name, () => "again"))).toEqual(["first", "first", "first"]);
});

it("forgets only the results that go unused", () => {
  const memo = newMemo<string>(2);
  for (const name of ["old", "used", "a", "used", "b", "used", "c"]) memo(name, () => "first");
  expect([memo("used", () => "again"), memo("old", () => "again")]).toEqual(["first", "again"]);
});
