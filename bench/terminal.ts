import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileStore } from "../src/cli/file-store.js";
import { addToHistory, type GameRecord } from "../src/storage/history.js";
import { Vault } from "../src/storage/vault.js";
import { type Command, compare, FRENCH_LIST, PENDU } from "./measure.js";

const BSD_HANGMAN = "/usr/games/hangman";
const RECORDED_GAMES = 50_000;

function record(index: number): GameRecord {
  const guesses = "E A S I N T R L U";
  return {
    id: `game${index}`,
    at: index,
    mode: "classic",
    language: "fr",
    word: "éléphant",
    guesses,
    won: index % 4 > 0,
    misses: index % 8,
  };
}

export async function benchTerminal(): Promise<void> {
  // Node reads these certificates at every start, which would flatter every ratio.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const folder = mkdtempSync(join(tmpdir(), "pendu-bench-"));
  const [empty, full] = [join(folder, "empty"), join(folder, "full")];
  await addToHistory(
    new Vault(fileStore(full), console.warn),
    Array.from({ length: RECORDED_GAMES }, (_, index) => record(index)),
  );
  const node: Command = { name: "node -e 0", argv: [process.execPath, "-e", "0"] };
  const pendu = (args: string, home: string = empty): Command => ({
    name: `pendu ${args}${home === full ? ` (${RECORDED_GAMES} games)` : ""}`,
    argv: [process.execPath, PENDU, ...args.split(" ")],
    until: "Lettre :",
    env: { PENDU_HOME: home, PENDU_LANG: "fr" },
  });
  const bsd: Command = {
    name: "bsdgames hangman",
    argv: [BSD_HANGMAN],
    until: "Guess:",
    env: { TERM: "xterm" },
  };
  const starts = [
    pendu("play"),
    pendu("play", full),
    pendu("--daily"),
    pendu("--daily", full),
    pendu("--level dictionary"),
  ];
  await compare("To the first prompt", [node, ...starts, ...(existsSync(BSD_HANGMAN) ? [bsd] : [])], 21);
  const runs = [pendu("play"), pendu("--daily")].map((command) => ({ ...command, until: undefined }));
  await compare("To the exit, on empty input", [node, ...runs], 61);

  const solve = { ...pendu("solve --json"), input: '{"pattern":"________","lives":7}\n', until: "letter" };
  const list = existsSync(FRENCH_LIST) ? [pendu(`--list ${FRENCH_LIST}`)] : [];
  await compare(
    "To the first answer",
    [node, pendu("stats", full), pendu("--god"), pendu("--god --level dictionary --lives 9"), solve, ...list],
    5,
  );
  rmSync(folder, { recursive: true });
}
