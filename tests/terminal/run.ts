import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

const PENDU = resolve("dist/cli/pendu.cjs");

/** A folder that goes away with the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "pendu-"));
  // Removing an installed clone can outlast the usual ten seconds.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }), 120_000);
  return folder;
}

export function file(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

function environment({ home = scratch(), env }) {
  return { ...process.env, PENDU_LANG: "", NO_COLOR: "", TERM: "xterm", PENDU_HOME: home, ...env };
}

const split = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

/** Runs the command to its end, with these lines on a pipe. */
export function pendu(args, lines = [], options = {}) {
  const input = [...lines].map((line) => `${line}\n`).join("");
  return spawnSync(process.execPath, [PENDU, ...split(args)], {
    input,
    encoding: "utf8",
    env: environment(options),
    maxBuffer: 2 ** 26,
  });
}

/** Runs a shell script in which `pendu` is the command, for what needs a redirection or a limit. */
export function shell(script, options = {}) {
  const command = `pendu() { "${process.execPath}" "${PENDU}" "$@"; }\n${script}`;
  return spawnSync("sh", ["-c", command], { cwd: options.cwd, encoding: "utf8", env: environment(options) });
}

/** Starts the command and leaves its input open. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [...(options.node ?? []), options.command ?? PENDU, ...split(args)], {
    env: environment(options),
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  onTestFinished(() => void child.kill());
  return { child, output, exit: new Promise((done) => child.on("close", done)) };
}

export const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
