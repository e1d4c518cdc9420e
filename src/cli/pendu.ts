#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { type Call, languageOf, parseCall } from "./arguments.js";
import { run as play } from "./commands/play.js";
import type { Command } from "./flags.js";
import { EXIT, onOutputError, print, warn } from "./output.js";
import { systemRefusal, UsageError } from "./usage-error.js";

/** A game starts sooner from one file than from many, so it is bundled here. The rest loads when it is called. */
const COMMANDS: Record<Command, () => Promise<{ run(call: Call): Promise<void> }>> = {
  play: async () => ({ run: play }),
  solve: () => import("./commands/solve.js"),
  words: () => import("./commands/words.js"),
  themes: () => import("./commands/themes.js"),
  share: () => import("./commands/share.js"),
  web: () => import("./commands/web.js"),
  stats: () => import("./commands/stats.js"),
};

async function main(args: readonly string[]): Promise<void> {
  // It has flags and files of its own.
  if (args[0] === "exercise") return (await import("./commands/exercise.js")).run(args.slice(1));
  const call = parseCall(args);
  if (call.flags.help) {
    const { HELP_TEXT } = await import("../text/help.js");
    print(HELP_TEXT[call.language].trimEnd());
  } else if (call.flags.version) {
    print(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version);
  } else {
    await (await COMMANDS[call.command]()).run(call);
  }
}

const args = process.argv.slice(2);

function abort(error: unknown): never {
  const isUsage = error instanceof UsageError;
  const problem = isUsage ? error : new UsageError((text) => text.otherError(String(error)));
  // Said last, after the live board has given the screen back.
  process.on("exit", () => warn(problem.sentence(languageOf(args))));
  process.exit(isUsage ? EXIT.wrongCall : EXIT.failure);
}

onOutputError((code) => {
  // The reader has all that it wants, as after `pendu words | head`.
  if (code === "EPIPE") process.exit(0);
  abort(systemRefusal((text) => text.standardOutput, code));
});
process.on("SIGINT", () => {
  // Leaves the shell's prompt a line of its own.
  if (process.stdout.isTTY) process.stdout.write("\n");
  process.exit(EXIT.interrupted);
});
process.on("uncaughtException", abort);
main(args).catch(abort);
