import { randomUUID } from "node:crypto";
import { USAGE_TEXT } from "../text/usage.js";
import type { WordEntry } from "../words/levels.js";
import { drawFrom, drawWords, selectWords } from "../words/selection.js";
import type { Call } from "./arguments.js";
import { type ListFile, readListFile } from "./list-file.js";
import { warn } from "./output.js";
import { filterList, selectionOf } from "./selection.js";
import { UsageError } from "./usage-error.js";
import { wordFileReader } from "./word-files.js";

export interface ChosenWords {
  readonly entries: readonly WordEntry[];
  /** The file that they come from, unless they are built in. */
  readonly list?: ListFile;
}

/** The words of `pendu words` and `pendu share`: all that fit the flags, or `--count` of them. */
export async function chooseWords(call: Call): Promise<ChosenWords> {
  const { count, seed, list: path } = call.flags;
  if (seed && !count) throw new UsageError((text) => text.needs("--seed", "--count"));
  const list = path === undefined ? undefined : await readListFile(path, call);
  const entries = await drawEntries(call, list);
  if (count && entries.length < count) warn(USAGE_TEXT[call.language].fewerWords(entries.length));
  return { entries, list };
}

async function drawEntries(call: Call, list?: ListFile): Promise<readonly WordEntry[]> {
  const { count, seed = randomUUID() } = call.flags;
  if (list) {
    const kept = await filterList(list.entries, call);
    return count ? drawFrom(kept, count, seed) : kept;
  }
  const selection = await selectionOf(call);
  const read = wordFileReader();
  return count ? drawWords(read, selection, count, seed) : selectWords(read, selection);
}
