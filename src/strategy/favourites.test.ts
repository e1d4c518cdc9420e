import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { gridWith } from "../../tests/grids.js";
import { type Game, play, view } from "../core/game.js";
import { lengthOf } from "../core/word.js";
import { favouritesOf } from "./favourites.js";
import { isUnbeatable, newGodGame } from "./god.js";
import { createLexicon } from "./lexicon.js";
import { suggest } from "./solver.js";

const SEEDS = Array.from({ length: 20 }, (_, seed) => String(seed));

const inOrder = (letters: string) => (game: Game) =>
  [...letters].find((letter) => !view(game).tried.includes(letter));

/** The last view, and whether God had a proof before each guess. */
function playOut(start: Game, guess: (game: Game) => string | undefined) {
  const proofs: boolean[] = [];
  let game = start;
  while (view(game).status === "playing") {
    proofs.push(isUnbeatable(game));
    game = play(game, guess(game)).game;
  }
  return { ...view(game), proofs };
}

it.each([
  [1, 1],
  [8, 1],
  [9, 2],
  [26, 4],
])("among %i words, a seed has %i favourites, and any word can be one", (size, count) => {
  const grid = gridWith([..."abcdefghijklmnopqrstuvwxyz"].slice(0, size));
  const draws = Array.from({ length: 60 }, (_, seed) =>
    [...grid.words.keys()].filter(favouritesOf(grid, String(seed))),
  );
  expect(new Set(draws.map((draw) => draw.length))).toEqual(new Set([count]));
  expect(new Set(draws.flat()).size).toBe(size);
});

it("God takes every miss that a few look-alikes offer, whatever its favourites", () => {
  const lexicon = createLexicon("bain gain main pain sain vain".split(" "));
  const games = SEEDS.map((seed) => newGodGame(lexicon, { seed, lives: null }));
  expect(new Set(games.map((game) => playOut(game, inOrder("AINBGMPSV")).misses))).toEqual(new Set([5]));
});

describe.each(["fr", "en"])("on the curated words (%s), twenty seeds", (language) => {
  const words = ["easy", "medium", "hard"].flatMap((level) =>
    readFileSync(`data/${language}/${level}.tsv`, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .filter((row) => !row.includes("\tmots-outils\t"))
      .map((row) => row.split("\t")[0]),
  );
  const lexicon = createLexicon(words);
  const sizes = words.map(lengthOf);
  // With under ten words of a length, five endings would leave God no choice to cheat with.
  const lengths = [...new Set(sizes)].filter(
    (length) => sizes.filter((size) => size === length).length >= 10,
  );
  const endsAt = (length: number, guess) =>
    SEEDS.map((seed) => playOut(newGodGame(lexicon, { length, seed }), guess));

  it.each(lengths)("at %i letters end on five words or more, unless God has a proof to keep", (length) => {
    const byHabit = endsAt(length, inOrder("EASINTRLUODCPMVGFBQHXJYZKW"));
    const bySolver = endsAt(length, (game) => suggest(lexicon, view(game))?.letter);
    for (const { proofs, status } of [...byHabit, ...bySolver]) {
      expect(proofs.join()).not.toContain("true,false");
      if (proofs.includes(true)) expect(status).toBe("lost");
    }

    const variety = (ends) => new Set(ends.map(({ word }) => word)).size;
    if (!byHabit[0].proofs[0]) expect(variety(byHabit)).toBeGreaterThanOrEqual(5);
    // A proof may appear after the first guesses, and leave one word that beats the solver.
    if (bySolver.some(({ status }) => status === "won")) expect(variety(bySolver)).toBeGreaterThanOrEqual(5);
  });
});
