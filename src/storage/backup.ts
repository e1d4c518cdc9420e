import { fail, ok, type Result } from "../core/result.js";
import { BACKUP_MARK, BACKUP_VERSION, BadBackup, type Item, parseBackup } from "./backup-parser.js";
import { type Restored, SECTIONS } from "./backup-sections.js";
import { encode, type Format, type FormatProblem, upgrade } from "./format.js";
import { addToHistory, loadHistory, RECORD_FORMAT, recordedIds } from "./history.js";
import { isLarge } from "./keys.js";
import { CannotRead, type Gap, type Vault } from "./vault.js";

export const MAX_BACKUP_BYTES = 200_000_000;

export type Part = "history" | keyof typeof SECTIONS;
export type Counts = Readonly<Partial<Record<Part, number>>>;

/** What an import took and what it left. A part with nothing to count is absent. */
export interface Imported {
  readonly taken: Counts;
  /** What was here already. For settings, those chosen differently here. */
  readonly left: Counts;
  /** The titles of the lists that are now here in two versions. */
  readonly keptTwice: readonly string[];
}

export type ExportProblem = Gap | "too-large";
export type ImportProblem = FormatProblem | "too-large" | "cannot-read" | "cannot-save";

/** All that is worth keeping, as one file that the page and the terminal both read. Throws `CannotRead`. */
export async function exportBackup(vault: Vault): Promise<string> {
  const array = (name: string, format: Format<object>, items: readonly object[]): string =>
    `"${name}":[${items.map((item) => encode(format, item)).join(",")}]`;
  const arrays = [array("history", RECORD_FORMAT, await loadHistory(vault))];
  for (const [name, { format, load }] of Object.entries(SECTIONS))
    arrays.push(array(name, format, await load(vault)));
  return `{"version":${BACKUP_VERSION},"format":"${BACKUP_MARK}",${arrays.join(",")}}\n`;
}

/** A backup that is whole and can be imported again, or why there is none. */
export async function makeBackup(
  vault: Vault,
  maxBytes: number = MAX_BACKUP_BYTES,
): Promise<Result<string, ExportProblem>> {
  const { value: text, gap } = await vault.salvage(exportBackup);
  if (gap) return fail(gap);
  return new Blob([text]).size > maxBytes ? fail("too-large") : ok(text);
}

/** Adds what is new and replaces nothing. The whole file is checked before anything is written. */
export async function importBackup(
  vault: Vault,
  bytes: Uint8Array,
): Promise<Result<Imported, ImportProblem>> {
  const contents = readContents(bytes);
  if (!contents.ok) return contents;
  const taken: Record<string, number> = {};
  const left: Record<string, number> = {};
  const keptTwice: string[] = [];
  let isSaved = true;
  const count = (part: string, total: number, restored: Restored): void => {
    const others = restored.left ?? total - restored.taken;
    if (restored.taken > 0) taken[part] = restored.taken;
    if (others > 0) left[part] = others;
    keptTwice.push(...(restored.keptTwice ?? []));
    isSaved &&= restored.isSaved;
  };
  try {
    for (const [name, { restore }] of Object.entries(SECTIONS)) {
      const items = contents.value.sections.get(name) ?? [];
      if (items.length > 0) count(name, items.length, await restore(vault, items));
    }
    const { games } = contents.value;
    if (games > 0) count("history", games, await restoreHistory(vault, bytes));
  } catch (error) {
    if (error instanceof CannotRead) return fail("cannot-read");
    throw error;
  }
  // What an earlier import could not save looks present, and is no more saved for that.
  if (isSaved && vault.unsavedKeys().some(isLarge)) isSaved = await vault.retry();
  return isSaved ? ok({ taken, left, keptTwice }) : fail("cannot-save");
}

interface Contents {
  readonly games: number;
  readonly sections: ReadonlyMap<string, object[]>;
}

function readContents(bytes: Uint8Array): Result<Contents, FormatProblem> {
  const sections = new Map(Object.keys(SECTIONS).map((name): [string, object[]] => [name, []]));
  let games = 0;
  try {
    for (const items of parseBackup(bytes))
      for (const item of items) {
        const kept = sections.get(item.section);
        if (kept) kept.push(readItem(item, SECTIONS[item.section as keyof typeof SECTIONS].format));
        else if (item.section === "history" && readItem(item, RECORD_FORMAT)) games++;
        else return fail("damaged");
      }
  } catch (error) {
    return fail(error instanceof BadBackup ? error.problem : "damaged");
  }
  return ok({ games, sections });
}

/** In the first version of the file, items had no version of their own. */
function readItem<Value>({ data }: Item, format: Format<Value>): Value {
  const value = upgrade(format, data.version ?? 1, data);
  if (!value.ok) throw new BadBackup(value.problem);
  return value.value;
}

/** Parses the file again, so that its games are never all in memory. */
async function restoreHistory(vault: Vault, bytes: Uint8Array): Promise<Restored> {
  const known = await recordedIds(vault);
  const before = known.size;
  for (const items of parseBackup(bytes)) {
    const games = items
      .filter(({ section: name }) => name === "history")
      .map((item) => readItem(item, RECORD_FORMAT))
      .filter(({ id }) => !known.has(id) && known.add(id));
    if (games.length > 0 && !(await addToHistory(vault, games))) return { taken: 0, isSaved: false };
  }
  return { taken: known.size - before, isSaved: true };
}
