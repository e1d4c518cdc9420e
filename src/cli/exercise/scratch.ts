import { randomUUID } from "node:crypto";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { killMarked } from "./processes.js";

/** A student's folder may be a whole desktop: the nearest and smallest files are copied first. */
const MOST_FILES = 1000;
const MOST_BYTES = 50_000_000;
const PREFIX = "pendu-exercise-";

export const NOT_THEIR_WORK = /^(\.|node_modules$|__pycache__$|__MACOSX$|venv$|pendu-exercise-)/;

export interface Scratch {
  /** Ours, for the bridges. */
  readonly root: string;
  readonly original: string;
  readonly copy: string;
  /** In the environment of all that is started here, so that none of it outlives the check. */
  readonly mark: string;
}

function copyFolder(original: string, copy: string): void {
  let [files, bytes] = [0, 0];
  const folders = [""];
  for (const folder of folders) {
    try {
      mkdirSync(join(copy, folder), { recursive: true });
      const entries = readdirSync(join(original, folder))
        .filter((name) => !NOT_THEIR_WORK.test(name))
        .map((name) => join(folder, name))
        .filter((path) => existsSync(join(original, path)))
        .map((path) => ({ path, stats: statSync(join(original, path)) }))
        .sort((first, second) => first.stats.size - second.stats.size);
      for (const { path, stats } of entries) {
        if (++files > MOST_FILES) return;
        if (stats.isDirectory()) folders.push(path);
        if (!stats.isFile() || bytes + stats.size > MOST_BYTES) continue;
        bytes += stats.size;
        copyFileSync(join(original, path), join(copy, path));
        chmodSync(join(copy, path), stats.mode | 0o600);
      }
    } catch {
      // What cannot be read here could not have been read by the program either.
    }
  }
}

const open = new Set<Scratch>();

function discard(scratch: Scratch): void {
  open.delete(scratch);
  killMarked(scratch.mark);
  rmSync(scratch.root, { recursive: true, force: true, maxRetries: 5 });
}

process.on("exit", () => open.forEach(discard));

export async function inScratchCopy<Value>(
  original: string,
  work: (scratch: Scratch) => Promise<Value>,
): Promise<Value> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), PREFIX)));
  const scratch = { root, original, copy: join(root, "copie"), mark: randomUUID() };
  open.add(scratch);
  try {
    copyFolder(original, scratch.copy);
    const packages = join(original, "node_modules");
    if (existsSync(packages)) symlinkSync(packages, join(scratch.copy, "node_modules"), "junction");
    return await work(scratch);
  } finally {
    discard(scratch);
  }
}
