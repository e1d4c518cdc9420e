// Run in a process of its own, so that the start is cold and the memory is its alone.
// Arguments: the player, and N to keep every Nth word. Prints one row of a table, as JSON.
import { createLexicon } from "../src/strategy/lexicon.js";
import { loadDictionary } from "../src/words/dictionary.js";
import { godTimes } from "./strategy-god.js";
import { COMMON_FIRST, erratic, inOrder, mostFrequentLetter, solver } from "./strategy-players.js";
import { medianAndSlowest } from "./strategy-report.js";
import { countWins, watched } from "./strategy-solver.js";
import { readWordFile } from "./word-files.js";

const LIVES = 9;
const GAMES = 200;

const [player, step] = process.argv.slice(2);
const megabytes = (): number => process.resourceUsage().maxRSS / 1024;
const idle = megabytes();
const start = performance.now();
const words = (await loadDictionary(readWordFile, "fr")).filter((_, place) => place % Number(step) === 0);
const lexicon = createLexicon(words);
const ready = performance.now();

let times: number[] = [];
if (player === "God") {
  times = godTimes(lexicon, LIVES, [inOrder(COMMON_FIRST), erratic("1", 5)]);
} else {
  const guesser = player === "solver" ? solver(lexicon) : mostFrequentLetter(lexicon);
  const secrets = words.filter((_, place) => place % Math.ceil(words.length / GAMES) === 0);
  countWins(watched(guesser, times), secrets, LIVES);
}

console.log(
  JSON.stringify([
    player,
    words.length,
    `${(ready - start).toFixed(0)} ms`,
    ...medianAndSlowest(times),
    `${(performance.now() - ready).toFixed(0)} ms`,
    `${megabytes().toFixed(0)} MB`,
    `${idle.toFixed(0)} MB`,
  ]),
);
