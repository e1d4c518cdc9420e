import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";
import { BACKUP_MARK, BACKUP_VERSION, itemReader, readBackup } from "./backup-reader.js";
import { encode, type Format, type FormatProblem } from "./format.js";
import { addToHistory, type GameRecord, loadHistory, RECORD_FORMAT, scanHistory } from "./history.js";
import { addList, LIST_FORMAT, loadLists, type SavedList } from "./saved-lists.js";
import { adoptSettings, loadSettings, SETTINGS_FORMAT, type Settings } from "./settings.js";
import type { Vault } from "./vault.js";

export type BackupProblem = FormatProblem | "cannot-save" | "too-large";

export interface Imported {
  readonly games: number;
  readonly lists: number;
}

export const MAX_BACKUP_BYTES = 200_000_000;

/** Games are written this many at a time, so that a long history is never in memory twice. */
const GAMES_PER_WRITE = 50_000;

/** The history, the lists and the settings, as one file that the page and the terminal both read. */
export async function exportBackup(vault: Vault): Promise<string> {
  const settings = await loadSettings(vault);
  const sections = [
    section("history", RECORD_FORMAT, await loadHistory(vault)),
    section("lists", LIST_FORMAT, await loadLists(vault)),
    section("settings", SETTINGS_FORMAT, settings ? [settings] : []),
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
  const known = new Set<string>();
  await scanHistory(vault, ({ id }) => known.add(id));
  const games: GameRecord[] = [];
  const lists: SavedList[] = [];
  const settings: Settings[] = [];
  const read = readBackup(bytes, {
    history: itemReader(RECORD_FORMAT, (game) => {
      if (!known.has(game.id)) games.push(game);
      known.add(game.id);
    }),
    lists: itemReader(LIST_FORMAT, (list) => lists.push(list)),
    settings: itemReader(SETTINGS_FORMAT, (chosen) => settings.push(chosen)),
  });
  if (!read.ok) return read;
  const unknownLists = newLists(await loadLists(vault), lists);
  const saved = await Promise.all([
    addGames(vault, games),
    ...unknownLists.map((list) => addList(vault, list)),
    ...settings.map((chosen) => adoptSettings(vault, chosen)),
  ]);
  return saved.every(Boolean) ? ok({ games: games.length, lists: unknownLists.length }) : fail("cannot-save");
}

async function addGames(vault: Vault, games: readonly GameRecord[]): Promise<boolean> {
  for (let start = 0; start < games.length; start += GAMES_PER_WRITE) {
    if (!(await addToHistory(vault, games.slice(start, start + GAMES_PER_WRITE)))) return false;
  }
  return true;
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
