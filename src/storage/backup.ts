import * as v from "valibot";
import { hash } from "../core/random.js";
import { fail, ok, type Result } from "../core/result.js";
import { LIST_FORMAT, loadLists, type SavedList, saveList } from "./saved-lists.js";
import { decode, encode, type Format, type Vault } from "./vault.js";
import { addToHistory, type GameRecord, loadHistory, RECORD_FORMAT } from "./history.js";

const BACKUP_MARK = "pendu-backup";

interface Backup {
  readonly format: typeof BACKUP_MARK;
  readonly history: GameRecord[];
  readonly lists: SavedList[];
}

export type BackupProblem = "damaged" | "newer" | "cannot-save" | "too-large";

export interface Imported {
  readonly games: number;
  readonly lists: number;
}

export const MAX_BACKUP_BYTES = 200_000_000;

const BACKUP_FORMAT: Format<Backup> = {
  version: 1,
  schema: v.object({
    format: v.literal(BACKUP_MARK),
    history: v.array(RECORD_FORMAT.schema),
    lists: v.array(LIST_FORMAT.schema),
  }),
};

/** The history and the lists, as one file that the page and the terminal both read. */
export async function exportBackup(vault: Vault): Promise<string> {
  const [history, lists] = await Promise.all([loadHistory(vault), loadLists(vault)]);
  return `${encode(BACKUP_FORMAT, { format: BACKUP_MARK, history, lists })}\n`;
}

/** Adds what is new and replaces nothing. The whole file is checked before anything is written. */
export async function importBackup(vault: Vault, text: string): Promise<Result<Imported, BackupProblem>> {
  const backup = decode(BACKUP_FORMAT, text.trim().normalize("NFC"));
  if (!backup.ok) return backup;
  const known = new Set((await loadHistory(vault)).map(({ id }) => id));
  const games = backup.value.history.filter(({ id }) => !known.has(id) && known.add(id));
  const lists = newLists(await loadLists(vault), backup.value.lists);
  const saved = await Promise.all([
    games.length === 0 || addToHistory(vault, games),
    ...lists.map((list) => saveList(vault, list)),
  ]);
  return saved.every(Boolean) ? ok({ games: games.length, lists: lists.length }) : fail("cannot-save");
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
