import { spawnSync } from "node:child_process";
import type { Problem } from "../../exercise/problem.js";
import type { Dialogue, Screen } from "../../exercise/program.js";
import { linesOf, promptOf } from "../../exercise/screen.js";
import { Child, MOST_OUTPUT } from "./child.js";
import { isBusy } from "./processes.js";
import type { Scratch } from "./scratch.js";

/** Nothing says when an unknown program waits for a line: it is taken to, once it has been quiet for this long. */
const QUIET_MS = {
  afterKnownPrompt: process.platform === "linux" ? 4 : 60,
  afterQuestion: 400,
  otherwise: 2500,
};
/** The opening may include a compilation. */
const PATIENCE_MS = { opening: 20_000, turn: 8000 };
const POLL_MS = 2;
const CRASH = /error|exception|panic|fault|abort|not found|introuvable|denied|\b(line|ligne) \d+/i;

/** Through a pipe, C and many others hold their output back. `script` lends them a terminal. */
function inTerminal(command: string): string[] | undefined {
  const { stdout } = spawnSync("script", ["--version"], { encoding: "utf8" });
  if (!stdout?.includes("util-linux")) return undefined;
  return ["script", "-qefc", `stty -echo cols 200 rows 50; ${command}`, "/dev/null"];
}

/** A status other than 0 is no crash by itself: some games end that way when they are lost. */
function crashOf({ end, errors }: Child, text: string, { copy }: Scratch): Problem | undefined {
  if (end === 0) return undefined;
  const said = linesOf(`${text}\n${errors}`).filter((line) => CRASH.test(line) && !/^\s+at /.test(line));
  const isKilled = typeof end === "string" || (Number(end) > 128 && Number(end) < 160);
  if (said.length === 0 && !isKilled) return undefined;
  const detail = said.slice(-3).join("\n").replaceAll(copy, ".").slice(0, 400);
  return { kind: "crash", detail: detail || `arrêt brutal (${end})` };
}

/** A console game in any language, known only by the command that starts it. */
export function commandGame(scratch: Scratch, command: string): () => Dialogue {
  const wrapped = inTerminal(command);
  const prompts = new Set<string>();

  function quietNeeded(text: string): number {
    const last = linesOf(text).findLast((line) => line.trim() !== "") ?? "";
    if (last !== "" && prompts.has(promptOf(text))) return QUIET_MS.afterKnownPrompt;
    return /([:?>]|\(.\/.\))\s*$/.test(last) ? QUIET_MS.afterQuestion : QUIET_MS.otherwise;
  }

  async function listen(child: Child, patience: number): Promise<Screen> {
    const start = Date.now();
    let [heard, quietSince, quietPolls] = [0, start, 0];
    while (child.end === undefined) {
      if (child.output.length > MOST_OUTPUT)
        return { text: "", isWaiting: false, problem: { kind: "flood" } };
      if (Date.now() - start > patience) return { text: "", isWaiting: false, problem: { kind: "stuck" } };
      if (child.output.length > heard || isBusy(child.id)) {
        [heard, quietSince, quietPolls] = [child.output.length, Date.now(), 0];
      } else if (++quietPolls > 2 && Date.now() - quietSince >= quietNeeded(child.output.slice(-1000))) break;
      await child.news(POLL_MS + (Date.now() - start) / 50);
    }
    const text = child.output;
    child.output = "";
    if (child.end !== undefined) return { text, isWaiting: false, problem: crashOf(child, text, scratch) };
    prompts.add(promptOf(text.slice(-1000)));
    return { text, isWaiting: true };
  }

  return () => {
    const child = new Child(scratch, wrapped ?? [command], !wrapped);
    return {
      next(line) {
        if (line !== undefined) child.type(line);
        return listen(child, line === undefined ? PATIENCE_MS.opening : PATIENCE_MS.turn);
      },
      close: () => child.kill(),
    };
  };
}
