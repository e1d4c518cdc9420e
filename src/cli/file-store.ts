import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import type { Store } from "../storage/store.js";
import { renameFile, replaceFile } from "./replace-file.js";

export function dataFolder(): string {
  return process.env.PENDU_HOME || envPaths("pendu", { suffix: "" }).data;
}

function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** One file for each key. The folder is made only when there is something to put in it. */
export function fileStore(folder: string): Store {
  const pathOf = (key: string): string => join(folder, key);
  const read = (key: string): string | undefined => unlessMissing(() => readFileSync(pathOf(key), "utf8"));
  return {
    read: async (key) => read(key),
    async update(key: string, change: (text: string | undefined) => string | undefined): Promise<void> {
      const text = change(read(key));
      if (text === undefined) return;
      mkdirSync(folder, { recursive: true });
      replaceFile(pathOf(key), text);
    },
    // The system puts each write of an appending file at its end, whole, so no lock is needed.
    async append(key: string, text: string): Promise<void> {
      mkdirSync(folder, { recursive: true });
      appendFileSync(pathOf(key), text);
    },
    rename: async (key, newKey) => renameFile(pathOf(key), pathOf(newKey)),
    remove: async (key) => rmSync(pathOf(key), { force: true }),
    keys: async () => unlessMissing(() => readdirSync(folder)) ?? [],
  };
}
