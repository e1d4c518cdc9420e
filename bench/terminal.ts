import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileStore } from "../src/cli/file-store.js";
import { MAX_BACKUP_BYTES } from "../src/storage/backup.js";
import { addToHistory, type GameRecord } from "../src/storage/history.js";
import { Vault } from "../src/storage/vault.js";
import { type Command, compare, FRENCH_LIST, PENDU, peakMemory } from "./measure.js";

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

/** The largest export that is accepted, into an empty history. */
function benchImport(folder: string): void {
  const path = join(folder, "export.json");
  const games = Math.floor(MAX_BACKUP_BYTES / (Buffer.byteLength(JSON.stringify(record(1e6))) + 1)) - 1;
  const history = Array.from({ length: games }, (_, index) => JSON.stringify(record(index)));
  writeFileSync(path, `{"version":1,"format":"pendu-backup","lists":[],"history":[${history.join(",")}]}`);
  const argv = [process.execPath, PENDU, "stats", "--import", path] as const;
  const megabytes = peakMemory({ name: "import", argv, env: { PENDU_HOME: join(folder, "imported") } }, 300);
  console.log(
    `Importing ${games} games, ${Math.round(statSync(path).size / 1e6)} MB: peak memory ${megabytes} MB`,
  );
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
    [
      node,
      pendu("stats", full),
      { ...pendu("--revise", full), until: "Mot :" },
      pendu("--god"),
      pendu("--god --level dictionary --lives 9"),
      solve,
      ...list,
    ],
    5,
  );
  benchImport(folder);
  rmSync(folder, { recursive: true });
}
