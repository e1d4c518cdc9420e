import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { killTree } from "./processes.js";
import type { Scratch } from "./scratch.js";

export const MOST_OUTPUT = 1_000_000;
const KEPT_ERRORS = 4000;
/** What a program has started may hold its output open after its end. */
const LAST_WORDS_MS = 200;

const running = new Set<Child>();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/** A student's program at work in its scratch copy. */
export class Child {
  /** What it has printed since this was last emptied. */
  output: string = "";
  errors: string = "";
  /** Its exit status, or the signal that ended it. */
  end: number | string | undefined;
  readonly #process: ChildProcessWithoutNullStreams;
  #wake: () => void = () => undefined;

  constructor(scratch: Scratch, [command = "", ...args]: readonly string[], shell: boolean = false) {
    this.#process = spawn(command, args, {
      cwd: scratch.copy,
      shell,
      detached: process.platform !== "win32",
      windowsHide: true,
      env: {
        ...process.env,
        PENDU_EXERCISE: scratch.mark,
        PYTHONUNBUFFERED: "1",
        PYTHONHASHSEED: "0",
        PYTHONUTF8: "1",
        TERM: "xterm",
        SHELL: "/bin/sh",
      },
    });
    running.add(this);
    const { stdin, stdout, stderr } = this.#process;
    const finish = (code: number | null, signal?: string | null): void => {
      this.end ??= code ?? signal ?? 1;
      this.#wake();
    };
    stdin.on("error", () => undefined);
    stdout.setEncoding("utf8").on("data", (text: string) => {
      if (this.output.length <= MOST_OUTPUT) this.output += text;
      this.#wake();
    });
    stderr.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-KEPT_ERRORS);
    });
    this.#process.on("error", ({ message }) => finish(null, message));
    this.#process.on("exit", (code, signal) => setTimeout(finish, LAST_WORDS_MS, code, signal).unref());
    this.#process.on("close", finish);
  }

  get id(): number {
    return this.#process.pid ?? Number.NaN;
  }

  type(line: string): void {
    this.#process.stdin.write(`${line}\n`);
  }

  /** Waits for more output or for the end, but no longer than this. */
  news(milliseconds: number): Promise<void> {
    return new Promise((done) => {
      // After a long task of ours, timers fire before the output that arrived meanwhile is read.
      const timer = setTimeout(() => setImmediate(done), milliseconds);
      this.#wake = () => {
        clearTimeout(timer);
        done();
      };
    });
  }

  kill(): void {
    if (running.delete(this) && this.#process.pid !== undefined) killTree(this.#process.pid);
    this.#process.stdout.destroy();
    this.#process.stderr.destroy();
  }
}
