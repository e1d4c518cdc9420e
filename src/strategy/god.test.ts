import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clues, type Game, newGame, play, resign, view } from "../core/game.js";
import { type Accents, keyOf, lettersOf, wordKey } from "../core/letters.js";
import { openingOf, reveal } from "../core/pattern.js";
import { confess, isUnbeatable, newGodGame, resumeGodGame } from "./god.js";
import { createLexicon, gridOf } from "./lexicon.js";
import { Minimax } from "./minimax.js";
import { suggest } from "./solver.js";
import { proofOn, wordsLeft } from "./standing.js";

const accentModes = fc.constantFrom<Accents>("fold", "strict");
const listOf = (word: RegExp, maxLength: number) =>
  fc.uniqueArray(fc.stringMatching(word), { minLength: 1, maxLength, size: "max" });

const curated = ["easy", "medium", "hard"].flatMap((level) =>
  readFileSync(new URL(`../../data/fr/${level}.tsv`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t")[0] as string),
);

/** The misses that these words force, by plain minimax over every letter and every whole word. */
function forcedMisses(list: readonly string[], accents: Accents, triesWords = true): number {
  const keys = new Set(list.flatMap(lettersOf).map((letter) => keyOf(letter, accents)));
  const names = list.map((word) => wordKey(word, accents));
  const answers = [...keys].map((key) =>
    list.map((word) => reveal(word, "_".repeat(word.length * 2), key, accents)),
  );
  const known = new Map<string, number>();
  const value = (words: number[]): number => {
    if (words.every((word) => names[word] === names[words[0]])) return 0;
    const name = words.join();
    if (known.has(name)) return known.get(name) as number;
    const afterLetters = answers.map((answer) => {
      const shown = [...new Set(words.map((word) => answer[word]))];
      if (shown.length === 1) return Number.POSITIVE_INFINITY;
      return Math.max(
        ...shown.map((one) => +/^_+$/.test(one) + value(words.filter((word) => answer[word] === one))),
      );
    });
    const afterWords = (triesWords ? words : []).map(
      (guess) => 1 + value(words.filter((word) => names[word] !== names[guess])),
    );
    known.set(name, Math.min(...afterLetters, ...afterWords));
    return known.get(name) as number;
  };
  return value([...list.keys()]);
}

function playAll(start: Game, guesses: readonly string[]): Game {
  return guesses.reduce((game, guess) => play(game, guess).game, start);
}

describe("minimax", () => {
  function minimaxOn(words: readonly string[], accents: Accents): Minimax {
    const grid = gridOf(createLexicon(words, { accents }), openingOf(words[0]));
    return new Minimax(grid, Int32Array.from(words.keys()));
  }

  it("agrees with a brute force, even on words that only seem to rhyme", () => {
    fc.assert(
      fc.property(listOf(/^[abceéè][abe][ad]$/, 9), accentModes, (words, accents) => {
        const minimax = minimaxOn(words, accents);
        const forced = forcedMisses(words, accents, false);
        expect(minimax.holds(minimax.words, forced + 1)).toBe(false);
        expect(minimax.holds(minimax.words, forced)).toBe(true);
      }),
      { examples: [[["abca", "abcb", "abcc"], "fold"]] },
    );
  });

  it("claims nothing when its budget runs out, and can still find out later", () => {
    const minimax = minimaxOn(["bal", "feu", "roi", "gym"], "fold");
    expect(minimax.proves(3, 1)).toBe(false);
    expect(minimax.holds(minimax.words, 3)).toBe(true);
  });
});

describe("proofs", () => {
  it("exist on small lists exactly when a brute force finds one", () => {
    fc.assert(
      fc.property(listOf(/^[abcdeéè]{2}[af]$/, 11), accentModes, (words, accents) => {
        const lexicon = createLexicon(words, { accents });
        const forced = forcedMisses(words, accents);
        for (let lives = 1; lives <= forced + 2; lives++) {
          expect(isUnbeatable(newGodGame(lexicon, { lives }))).toBe(lives <= forced);
        }
      }),
    );
  });

  it("hold against any letters and words", () => {
    const words = ["bal", "mal", "pal", "bol", "mol", "col", "côl"];
    const lexicon = createLexicon(words);
    const seen = new Set<string>();
    const explore = (game: Game): void => {
      const position = `${view(game).pattern} ${game.board.turns.map(({ guess }) => guess).sort()}`;
      if (seen.has(position)) return;
      seen.add(position);
      expect(isUnbeatable(game)).toBe(true);
      expect(view(game).status).not.toBe("won");
      for (const guess of [..."abcmop", ...words]) {
        const next = play(game, guess).game;
        if (next !== game) explore(next);
      }
    };
    explore(newGodGame(lexicon, { lives: forcedMisses(words, "fold") }));
  });

  it("cover the curated French words at 7 lives, and end on varied words", () => {
    const lexicon = createLexicon(curated);
    const ends = new Set<string | undefined>();
    for (let number = 0; number < 50; number++) {
      const seed = String(number);
      let game = newGodGame(lexicon, { seed });
      while (view(game).status === "playing") {
        expect(isUnbeatable(game)).toBe(true);
        game = play(game, suggest(lexicon, view(game))?.letter ?? "").game;
      }
      expect(view(game)).toMatchObject({ status: "lost", misses: 7 });
      ends.add(view(game).word);
    }
    expect(ends.size).toBeGreaterThanOrEqual(10);
  });

  it("on the curated French words pass the brute force", () => {
    const lexicon = createLexicon(curated);
    const proofs = [..."0123456789"].map((seed) => {
      const { board } = newGodGame(lexicon, { seed });
      const { grid } = wordsLeft(lexicon, board);
      return Array.from(proofOn(lexicon, seed, board)?.words ?? [], (word) => grid.spell(word));
    });
    // The brute force is slow, so it takes the smallest proof, and leaves whole words to the tests above.
    const [smallest] = proofs.sort((first, second) => first.length - second.length);
    expect(forcedMisses(smallest, "fold", false)).toBeGreaterThanOrEqual(7);
  });

  it("survive a save and a fresh lexicon", () => {
    const words = curated.filter((word) => word.length <= 4);
    let game = newGodGame(createLexicon(words), { seed: "save", length: 4 });
    for (const guess of ["e", "a", "mare", "r", "i", "o", "l", "t"]) {
      const fresh = createLexicon(words);
      const resumed = resumeGodGame(fresh, "save", JSON.parse(JSON.stringify(game.board)));
      expect(isUnbeatable(resumed)).toBe(true);
      game = play(game, guess).game;
      expect(view(play(resumed, guess).game)).toEqual(view(game));
    }
  });

  it("are never claimed with unlimited lives or after a win", () => {
    const lexicon = createLexicon(["bal", "mal"]);
    expect(isUnbeatable(newGodGame(lexicon, { lives: null }))).toBe(false);
    const won = playAll(newGodGame(lexicon), ["bal", "mal"]);
    expect(view(won)).toMatchObject({ status: "won", misses: 1, word: "mal" });
    expect(isUnbeatable(won)).toBe(false);
  });
});

describe("God", () => {
  it("never lies: a fair host with any word that it claims gives the same answers", () => {
    const word = /^[abeéœ]-?[abeéè]$/;
    const guesses = fc.array(fc.oneof(fc.constantFrom(..."abeéèoz"), fc.stringMatching(word)));
    const lives = fc.option(fc.integer({ min: 1, max: 5 }));
    fc.assert(
      fc.property(
        listOf(word, 30),
        accentModes,
        lives,
        guesses,
        fc.string(),
        (words, accents, lives, guesses, seed) => {
          const lexicon = createLexicon(words, { accents });
          const game = resign(playAll(newGodGame(lexicon, { lives, seed }), guesses));
          const fitting = words.filter((word) => {
            const fair = resign(playAll(newGame(word, { accents, lives }), guesses));
            return JSON.stringify(fair.board) === JSON.stringify(game.board);
          });
          const { remaining, alternatives } = confess(game);
          const claimed = new Set([view(game).word, ...alternatives]);
          expect(fitting).toEqual(expect.arrayContaining([...claimed]));
          expect(claimed.size).toBe(Math.min(fitting.length, 6));
          expect(alternatives).not.toContain(view(game).word);
          expect(remaining).toHaveLength(game.board.turns.length + 1);
          expect(remaining.at(-1)).toBe(fitting.length);
        },
      ),
      { numRuns: 200 },
    );
  });

  it("looks ahead without a proof, and keeps a smaller family that resists longer", () => {
    const lexicon = createLexicon(["bal", "cal", "mal", "pal", "oie", "rue", "ose", "ère", "tee"]);
    const game = play(newGodGame(lexicon, { lives: null }), "a").game;
    expect(view(game).pattern).toBe("_A_");
    expect(confess(game).remaining).toEqual([9, 4]);
  });

  it("picks the length that resists longest unless told", () => {
    const lexicon = createLexicon(["chat", "loup", "cerf", "lion", "lapin", "sapin", "tapin", "arc-en-ciel"]);
    expect(newGodGame(lexicon).board.opening).toBe("_____");
    expect(newGodGame(lexicon, { length: 9 }).board.opening).toBe("___-__-____");
  });

  it("lets the seed choose among the short lengths that have a proof", () => {
    const lexicon = createLexicon("boucher doucher toucher bal mal chat lapin sapin".split(" "));
    const lengths = [..."0123456789"].map((seed) => view(newGodGame(lexicon, { lives: 1, seed })).total);
    expect(new Set(lengths)).toEqual(new Set([3, 5]));
  });

  it("has no clue to give", () => {
    expect(clues(newGodGame(createLexicon(["chat"])))).toEqual([]);
  });

  it("refuses a game that no word fits, and says why", () => {
    const noWord = (why: string) =>
      expect.objectContaining({ code: "no-word", message: expect.stringContaining(why) });
    const lexicon = createLexicon(["chat"]);
    expect(() => newGodGame(createLexicon(["123"]))).toThrow(noWord("empty"));
    expect(() => newGodGame(lexicon, { length: 5 })).toThrow(noWord("length"));
    expect(() => confess(resumeGodGame(lexicon, "", newGame("lapin").board))).toThrow(noWord("board"));
  });
});
