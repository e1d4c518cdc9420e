import * as v from "valibot";
import type { WordLanguage } from "../core/language.js";
import type { Entry } from "../core/word.js";
import type { Format } from "./format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

export const MODE_NAMES = ["classic", "daily", "god", "duel", "list", "revise"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

/**
 * A finished round. The statistics, the album and the words to revise are all derived from these.
 * A word that needs practice keeps its whole entry, and any other its spelling and article.
 */
export interface GameRecord extends Entry {
  /** That of the round. Two records with one id are one game, which makes importing twice harmless. */
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly mode: ModeName;
  readonly language: WordLanguage;
  /** In order, with spaces between. As a list they would make a long history much slower to read. */
  readonly guesses: string;
  readonly won: boolean;
  readonly misses: number;
  /** Whether a letter was given. */
  readonly helped?: boolean;
  readonly clueAsked?: boolean;
  readonly day?: string;
  /** Where the word was written first: the try, and whether it was right. */
  readonly written?: string;
  readonly known?: boolean;
}

export const HISTORY_KEY = "history.jsonl";

export const RECORD_FORMAT: Format<GameRecord> = {
  version: 3,
  // Each version only allows more: languages, then the try and the rest of the entry.
  upgrades: { 1: (record) => record, 2: (record) => record },
  schema: v.object({
    id: v.string(),
    at: v.number(),
    mode: v.picklist(MODE_NAMES),
    language: schemas.wordLanguage,
    ...schemas.entryFields,
    guesses: v.pipe(v.string(), v.normalize("NFC")),
    won: v.boolean(),
    misses: schemas.count,
    helped: schemas.flag,
    clueAsked: schemas.flag,
    day: v.optional(schemas.day),
    written: v.optional(schemas.text),
    known: schemas.flag,
  }),
};

/** Whether the game shows that the player does not know its word yet. */
export function needsPractice({ won, helped, known }: GameRecord): boolean {
  return !won || helped === true || known === false;
}

export async function recordedIds(vault: Vault): Promise<Set<string>> {
  const ids = new Set<string>();
  await vault.scan(HISTORY_KEY, RECORD_FORMAT, ({ id }) => ids.add(id));
  return ids;
}

/** The games in the order they ended, each as it was first recorded. `only` spares decoding the lines it does not match. */
export async function loadHistory(vault: Vault, only?: RegExp): Promise<GameRecord[]> {
  const records = new Map<string, GameRecord>();
  await vault.scan(
    HISTORY_KEY,
    RECORD_FORMAT,
    (record) => records.has(record.id) || records.set(record.id, record),
    only,
  );
  return [...records.values()].sort((first, second) => first.at - second.at);
}

/** One game, found without decoding the others. */
export async function findRecord(vault: Vault, id: string): Promise<GameRecord | undefined> {
  const candidates = await loadHistory(vault, new RegExp(id.replace(/\W/g, ".")));
  return candidates.find((record) => record.id === id);
}

/** Whether the records reached the store. */
export function addToHistory(vault: Vault, records: GameRecord[]): Promise<boolean> {
  return vault.append(HISTORY_KEY, RECORD_FORMAT, records);
}
