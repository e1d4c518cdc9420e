import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Tongue } from "../../exercise/check.js";
import type { Loaded, Module, Returned } from "../../exercise/functions.js";
import type { Problem } from "../../exercise/problem.js";
import type { Dialogue } from "../../exercise/program.js";
import NODE_BRIDGE from "./bridge.cjs?raw";
import PYTHON_BRIDGE from "./bridge.py?raw";
import { Child, MOST_OUTPUT } from "./child.js";
import type { Scratch } from "./scratch.js";

/** The bridges stop a loop themselves, by processor time. This is for what they cannot see. */
const SILENCE_MS = 10_000;
const MESSAGE = /\0(\{[^\0]*\})\0/;

type Message = Partial<Loaded> & Returned & { readonly waiting?: boolean };

export function tongueOf(file: string): Tongue {
  return /\.py$/i.test(file) ? "python" : "javascript";
}

let python: string | undefined;

/** The interpreter itself, since the launchers in front of it can take longer than a whole game. */
function findPython(): string {
  const probe =
    "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";
  for (const name of process.env.PENDU_PYTHON ? [process.env.PENDU_PYTHON] : ["python3", "python", "py"]) {
    const { status, stdout } = spawnSync(name, ["-I", "-c", probe], {
      encoding: "utf8",
      timeout: SILENCE_MS,
    });
    if (status === 0) return stdout;
  }
  return "";
}

export function hasPython(): boolean {
  python ??= findPython();
  return python !== "";
}

/** Writes the bridge for this file, and gives the command that runs it, less the seed. */
async function install(scratch: Scratch, file: string, mode: "game" | "functions"): Promise<string[]> {
  const copy = join(scratch.copy, basename(file));
  if (!existsSync(copy)) copyFileSync(file, copy);
  if (tongueOf(file) === "python") {
    writeFileSync(join(scratch.root, "bridge.py"), PYTHON_BRIDGE);
    return [python ?? "", join(scratch.root, "bridge.py"), mode, copy];
  }
  const { prepareScripts } = await import("./scripts.js");
  const scripts = prepareScripts(resolve(file), scratch.copy, mode === "game");
  writeFileSync(join(scratch.root, "modules.json"), JSON.stringify(scripts));
  writeFileSync(join(scratch.root, "bridge.cjs"), NODE_BRIDGE);
  return [process.execPath, "--max-old-space-size=1024", join(scratch.root, "bridge.cjs"), mode, copy];
}

/** Hides the scratch folder, and does not blame the student for a file that we failed to copy. */
function fairly(problem: Problem, { copy, original }: Scratch): Problem {
  const wanted = /(?:FileNotFoundError|ENOENT).*'(.+)'/.exec(problem.detail ?? "")?.[1];
  const path = wanted && relative(copy, resolve(copy, wanted));
  if (path && [original, "."].some((folder) => existsSync(resolve(folder, path)))) {
    return { ...problem, kind: "uncopied", detail: path };
  }
  return { ...problem, detail: problem.detail?.replaceAll(copy, ".").slice(0, 300) };
}

async function receive(child: Child, scratch: Scratch): Promise<Message & { text: string }> {
  const deadline = Date.now() + SILENCE_MS;
  while (true) {
    const { output, end, errors } = child;
    const found = MESSAGE.exec(output);
    if (found) {
      child.output = output.slice(found.index + found[0].length);
      const message: Message = JSON.parse(found[1] ?? "");
      const problem = message.problem && fairly(message.problem, scratch);
      return { ...message, problem, text: output.slice(0, found.index) };
    }
    if (end !== undefined || output.length > MOST_OUTPUT || Date.now() > deadline) {
      child.kill();
      child.end ??= "SIGKILL";
      if (end === undefined)
        return { text: "", problem: { kind: output.length > MOST_OUTPUT ? "flood" : "silence" } };
      const detail = /^.*(Error|out of memory).*$/m.exec(errors)?.[0] ?? `arrêt brutal (${end})`;
      return { text: output, problem: fairly({ kind: end === 0 ? "exit" : "crash", detail }, scratch) };
    }
    await child.news(deadline - Date.now());
  }
}

export async function bridgedGame(scratch: Scratch, file: string): Promise<(seed: number) => Dialogue> {
  const command = await install(scratch, file, "game");
  return (seed) => {
    const child = new Child(scratch, [...command, String(seed)]);
    return {
      async next(line) {
        if (line !== undefined) child.type(line);
        const { text, waiting = false, problem } = await receive(child, scratch);
        return { text, isWaiting: waiting, problem: problem?.kind === "exit" ? undefined : problem };
      },
      close: () => child.kill(),
    };
  };
}

export async function withModule<Value>(
  scratch: Scratch,
  file: string,
  work: (module: Module) => Promise<Value>,
): Promise<Value> {
  const command = [...(await install(scratch, file, "functions")), "1"];
  let child = new Child(scratch, command);
  try {
    const { functions = [], unparsed = [], problem } = await receive(child, scratch);
    return await work({
      tongue: tongueOf(file),
      functions,
      unparsed,
      problem,
      async call(name, args) {
        // One function has brought the process down: the others get a new one.
        if (child.end !== undefined) {
          child = new Child(scratch, command);
          await receive(child, scratch);
        }
        child.type(JSON.stringify({ name, args }));
        return receive(child, scratch);
      },
    });
  } finally {
    child.kill();
  }
}
