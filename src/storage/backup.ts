import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";
import { BACKUP_MARK, BACKUP_VERSION, type BackupFile, openBackup, readSection } from "./backup-reader.js";
import { encode, type Format, type FormatProblem } from "./format.js";
import { addToHistory, type GameRecord, loadHistory, RECORD_FORMAT, recordedIds } from "./history.js";
import { addReports, loadAllReports, REPORT_FORMAT } from "./reports.js";
import { addList, LIST_FORMAT, loadLists, type SavedList } from "./saved-lists.js";
import { adoptSettings, loadChosenSettings, SETTINGS_FORMAT } from "./settings.js";
import type { Vault } from "./vault.js";

export type BackupProblem = FormatProblem | "cannot-save" | "too-large";

export interface Imported {
  readonly games: number;
  readonly lists: number;
  /** Left out when there is none. */
  readonly results?: number;
}

export const MAX_BACKUP_BYTES = 200_000_000;

/** Games are written this many at a time, so that a long history is never in memory twice. */
const GAMES_PER_WRITE = 20_000;

/** The history, lists, results and settings, as one file that the page and the terminal both read. */
export async function exportBackup(vault: Vault): Promise<string> {
  const settings = await loadChosenSettings(vault);
  const sections = [
    section("history", RECORD_FORMAT, await loadHistory(vault)),
    section("lists", LIST_FORMAT, await loadLists(vault)),
    section("results", REPORT_FORMAT, (await loadAllReports(vault)).flat()),
    section("settings", SETTINGS_FORMAT, Object.keys(settings).length > 0 ? [settings] : []),
  ];
  return `{"version":${BACKUP_VERSION},"format":"${BACKUP_MARK}",${sections.join(",")}}\n`;
}

function section<Value extends object>(name: string, format: Format<Value>, items: readonly Value[]): string {
  return `"${name}":[${items.map((item) => encode(format, item)).join(",")}]`;
}

/** Adds what is new and replaces nothing. The whole file is checked before anything is written. */
export async function importBackup(
  vault: Vault,
  bytes: Uint8Array,
): Promise<Result<Imported, BackupProblem>> {
  const file = openBackup(bytes);
  if (!file.ok) return file;
  const lists = readSection(file.value, "lists", LIST_FORMAT);
  if (!lists.ok) return lists;
  const reports = readSection(file.value, "results", REPORT_FORMAT);
  if (!reports.ok) return reports;
  const settings = readSection(file.value, "settings", SETTINGS_FORMAT);
  if (!settings.ok) return settings;
  for (const game of file.value.read("history", RECORD_FORMAT)) if (!game.ok) return game;

  const games = await addGames(vault, file.value);
  const { added, isSaved } = await addReports(vault, reports.value);
  const unknownLists = newLists(await loadLists(vault), lists.value);
  const saved = await Promise.all([
    ...unknownLists.map((list) => addList(vault, list)),
    ...settings.value.map((chosen) => adoptSettings(vault, chosen)),
  ]);
  if (games === undefined || !isSaved || !saved.every(Boolean)) return fail("cannot-save");
  return ok({ games, lists: unknownLists.length, results: added.length || undefined });
}

/** How many games were new, or nothing if they could not be saved. */
async function addGames(vault: Vault, file: BackupFile): Promise<number | undefined> {
  const known = await recordedIds(vault);
  const before = known.size;
  const batch: GameRecord[] = [];
  for (const game of file.read("history", RECORD_FORMAT)) {
    if (!game.ok || known.has(game.value.id)) continue;
    known.add(game.value.id);
    batch.push(game.value);
    if (batch.length === GAMES_PER_WRITE && !(await addToHistory(vault, batch.splice(0)))) return undefined;
  }
  return batch.length === 0 || (await addToHistory(vault, batch)) ? known.size - before : undefined;
}

/** A list edited on two devices is kept twice, since neither version can be known to be the wrong one. */
function newLists(present: readonly SavedList[], incoming: readonly SavedList[]): SavedList[] {
  const contentOf = ({ title, language, entries }: SavedList): string =>
    JSON.stringify([title, language, entries]);
  const ids = new Set(present.map(({ id }) => id));
  const contents = new Set(present.map(contentOf));
  return incoming.flatMap((list) => {
    const content = contentOf(list);
    const id = ids.has(list.id) ? `${list.id.slice(0, 60)}-${hash(content).toString(36)}` : list.id;
    if (contents.has(content) || ids.has(id)) return [];
    ids.add(id);
    return { ...list, id };
  });
}
