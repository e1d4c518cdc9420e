import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadDictionary } from "../src/words/dictionary.js";
import { loadLevels } from "../src/words/levels.js";
import { benchDuels, benchProofs } from "./strategy-god.js";
import { printTable } from "./strategy-report.js";
import { benchSolver } from "./strategy-solver.js";
import { readWordFile } from "./word-files.js";

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Prints the strength and the speed of the solver and of God, beside the simple rules. */
export async function benchStrategy(): Promise<void> {
  // First, because a child process starts with its parent's peak memory as its own.
  benchDictionary();

  const englishPath = process.env.PENDU_BENCH_LIST;
  if (englishPath) benchEnglish(readFileSync(englishPath, "utf8").trim().split(/\r?\n/).sort());
  else console.log("\nThe English list is skipped: name its file in PENDU_BENCH_LIST.");

  const curated = (await loadLevels(readWordFile, "fr", ["easy", "medium", "hard"])).map(({ word }) => word);
  benchSolver("Curated French words", curated, curated, 7);
  benchProofs([
    ["curated French", curated, 7],
    ["French dictionary", await loadDictionary(readWordFile, "fr"), 9],
  ]);
}

function benchEnglish(words: readonly string[]): void {
  const known = words.filter((_, place) => place % 10 !== 9);
  const heldOut = words.filter((_, place) => place % 10 === 9);
  benchSolver("English list", words, words, 6);
  benchSolver("English list, every tenth word removed and played", known, heldOut, 6);
  benchProofs([["English list", words, 6]]);
  benchDuels(words, 6);
}

function benchDictionary(): void {
  const rows = ["solver", "most frequent letter", "God"].flatMap((player) =>
    ["10", "1"].map((step): (string | number)[] => {
      const command = ["--import", "tsx", pathTo("strategy-dictionary.ts"), player, step];
      return JSON.parse(execFileSync(process.execPath, command, { cwd: pathTo(".."), encoding: "utf8" }));
    }),
  );
  printTable("A tenth of the French dictionary, then all of it: games of every length, 9 lives", [
    ["", "words", "ready", "median answer", "slowest", "all games", "peak memory", "before loading"],
    ...rows,
  ]);
}
