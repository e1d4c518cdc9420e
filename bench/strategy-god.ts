import { type Game, view } from "../src/core/game.js";
import { lengthOf } from "../src/core/word.js";
import { isUnbeatable, newGodGame } from "../src/strategy/god.js";
import { createLexicon, type Lexicon } from "../src/strategy/lexicon.js";
import {
  COMMON_FIRST,
  cheatGame,
  erratic,
  type Guesser,
  inOrder,
  mostFrequentLetter,
  playOut,
  solver,
} from "./strategy-players.js";
import { medianAndSlowest, printTable, range, timed } from "./strategy-report.js";

const SEEDS = range(1, 50).map(String);
const LENGTHS = range(3, 14);

/** God and the simple cheats against the same guessers: the games that each wins, and the misses that it inflicts. */
export function benchDuels(words: readonly string[], lives: number): void {
  const lexicon = createLexicon(words);
  const guessers: Record<string, Guesser[]> = {
    solver: [solver(lexicon)],
    "most frequent letter": [mostFrequentLetter(lexicon)],
    "fixed orders": [COMMON_FIRST, `AEIOUY${COMMON_FIRST}`, `ESIARNTOLCDUGPMHB${COMMON_FIRST}`].map(inOrder),
    erratic: range(1, 6).map((seed) => erratic(`${seed}`, 5)),
    random: range(1, 20).map((seed) => erratic(`${seed}`, 26)),
  };
  const hosts: Record<string, (length: number, lives: number | null) => Game> = {
    God: (length, lives) => newGodGame(lexicon, { length, lives }),
    "largest family": (length, lives) => cheatGame(lexicon, length, lives, false),
    "says no": (length, lives) => cheatGame(lexicon, length, lives, true),
  };
  const lengths = LENGTHS.filter((length) => words.some((word) => lengthOf(word) === length));
  const table = (
    title: string,
    score: (start: (lives: number | null) => Game, guesser: Guesser) => number,
  ): void => {
    const rows = Object.entries(guessers).flatMap(([kind, group]) =>
      Object.entries(hosts).map(([name, host]) => {
        const scores = lengths.map((length) =>
          sum(group.map((guesser) => score((lives) => host(length, lives), guesser))),
        );
        return [`${kind} (${group.length}) against ${name}`, ...scores, sum(scores)];
      }),
    );
    printTable(title, [["length", ...lengths, "all"], ...rows]);
  };
  table(`Games won by the host, ${lives} lives`, (start, guesser) =>
    view(playOut(start(lives), guesser)).status === "lost" ? 1 : 0,
  );
  table("Misses inflicted, unlimited lives", (start, guesser) => view(playOut(start(null), guesser)).misses);
}

/** The milliseconds that God takes to open and to answer, at each length and left to itself. */
export function godTimes(lexicon: Lexicon, lives: number, guessers: readonly Guesser[]): number[] {
  const times: number[] = [];
  for (const length of [undefined, ...LENGTHS]) {
    guessers.forEach((guesser, seed) => {
      const game = timed(times, () => newGodGame(lexicon, { lives, length, seed: `${seed}` }));
      playOut(game, guesser, (time) => times.push(time));
    });
  }
  return times;
}

/** For each list and its lives: the misses proved at each length, then 50 seeds against the solver. */
export function benchProofs(lists: readonly [name: string, words: readonly string[], lives: number][]): void {
  const lengths = range(3, 9);
  const rows = lists.map(([name, words, lives]) => {
    const lexicon = createLexicon(words);
    const guesser = solver(lexicon);
    const times = godTimes(lexicon, lives, [guesser, inOrder(COMMON_FIRST), erratic("1", 5)]);
    const proved = lengths.map(
      (length) => range(1, 12).findLast((lives) => isUnbeatable(newGodGame(lexicon, { length, lives }))) ?? 0,
    );
    const games = SEEDS.map((seed) => newGodGame(lexicon, { lives, seed }));
    const proofs = games.filter(isUnbeatable).length;
    const ends = games.map((game) => view(playOut(game, guesser)));
    const wins = ends.filter(({ status }) => status === "lost").length;
    const variety = new Set(ends.map(({ word }) => word)).size;
    return [name, ...proved, lives, proofs, wins, variety, ...medianAndSlowest(times)];
  });
  printTable(`God: misses proved by length, then ${SEEDS.length} seeds against the solver`, [
    ["", ...lengths, "lives", "proofs", "wins", "last words", "median answer", "slowest"],
    ...rows,
  ]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
