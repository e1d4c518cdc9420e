import { capitals, cellsOf, keyOf } from "../src/core/letters.js";
import { openingOf } from "../src/core/pattern.js";
import { createLexicon } from "../src/strategy/lexicon.js";
import { type Guesser, mostFrequentLetter, solver } from "./strategy-players.js";
import { medianAndSlowest, printTable, timed } from "./strategy-report.js";

/** Plays each secret in a game of its own and returns the number of wins. */
export function countWins(guesser: Guesser, secrets: readonly string[], lives: number): number {
  return secrets.filter((secret) => {
    const cells = cellsOf(capitals(secret));
    const keys = cells.map((cell) => keyOf(cell, "fold"));
    let shown = cellsOf(openingOf(secret));
    let missed: string[] = [];
    while (missed.length < lives && shown.includes("_")) {
      const letter = guesser({ pattern: shown.join(""), missed, lives: lives - missed.length });
      if (!keys.includes(letter)) missed = [...missed, letter];
      shown = shown.map((cell, place) => (keys[place] === letter ? (cells[place] as string) : cell));
    }
    return missed.length < lives;
  }).length;
}

/** Times a guesser. A question counts only the first time, since it may then come from memory. */
export function watched(guesser: Guesser, times: number[]): Guesser {
  const asked = new Set<string>();
  return (question) => {
    const name = `${question.pattern}/${question.missed}`;
    if (asked.has(name)) return guesser(question);
    asked.add(name);
    return timed(times, () => guesser(question));
  };
}

export function benchSolver(
  title: string,
  known: readonly string[],
  secrets: readonly string[],
  lives: number,
): void {
  const players = { solver, "most frequent letter": mostFrequentLetter };
  const rows = Object.entries(players).map(([name, player]) => {
    const times: number[] = [];
    const start = performance.now();
    const wins = countWins(watched(player(createLexicon(known)), times), secrets, lives);
    const seconds = (performance.now() - start) / 1000;
    const share = `${((100 * wins) / secrets.length).toFixed(2)}%`;
    return [name, wins, share, ...medianAndSlowest(times), `${seconds.toFixed(1)} s`];
  });
  printTable(`${title}: ${secrets.length} games, ${lives} lives`, [
    ["", "wins", "", "median new answer", "slowest", "all games"],
    ...rows,
  ]);
}
