import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";

export const PENDU = "dist/cli/pendu.cjs";
export const FRENCH_LIST = "/usr/share/dict/french";

const GNU_TIME = "/usr/bin/time";

export interface Command {
  readonly name: string;
  readonly argv: readonly [string, ...string[]];
  /** The clock stops at this text, or else at the exit that follows the end of input. */
  readonly until?: string;
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] ?? Number.NaN;
}

async function time({ argv: [program, ...args], until, input = "", env }: Command): Promise<number> {
  const start = performance.now();
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const closed = once(child, "close");
  const printed = new Promise((done) =>
    child.stdout.on("data", (text) => until && String(text).includes(until) && done(text)),
  );
  if (until) child.stdin.write(input);
  else child.stdin.end(input);
  await Promise.race([closed, printed]);
  const elapsed = performance.now() - start;
  child.kill("SIGKILL");
  await closed;
  return elapsed;
}

export function peakMemory({ argv, input = "", env }: Command, seconds: number = 3): string {
  if (!existsSync(GNU_TIME)) return "?";
  // A curses program never stops at the end of input.
  const { stderr } = spawnSync(GNU_TIME, ["-f", "%M", "timeout", String(seconds), ...argv], {
    input,
    env: { ...process.env, ...env },
    stdio: ["pipe", "ignore", "pipe"],
  });
  return (Number(/(\d+)\s*$/.exec(String(stderr))?.[1]) / 1024).toFixed(0);
}

/** Runs the commands in turn, many times over, so that the machine's noise falls on them all alike. */
export async function compare(title: string, commands: readonly Command[], runs: number): Promise<void> {
  const times = commands.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, command] of commands.entries()) times[index]?.push(await time(command));
  }
  const medians = times.map(median);
  console.log(`${title}: median of ${runs} runs, ratio to the first, peak memory`);
  for (const [index, command] of commands.entries()) {
    const taken = medians[index] ?? 0;
    console.log(
      `  ${command.name.padEnd(36)} ${taken.toFixed(0).padStart(5)} ms  ×${(taken / (medians[0] ?? 0)).toFixed(2)}  ${peakMemory(command)} MB`,
    );
  }
}
