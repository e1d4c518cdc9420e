import * as v from "valibot";
import type { WordLanguage } from "../core/language.js";
import type { Format } from "./format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

export const MODE_NAMES = ["classic", "daily", "god", "duel", "list"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

/** A finished round. Every statistic is derived from these. */
export interface GameRecord {
  /** That of the round. Two records with one id are one game, which makes importing twice harmless. */
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly mode: ModeName;
  readonly language: WordLanguage;
  readonly word: string;
  /** In order, with spaces between. As a list they would make a long history much slower to read. */
  readonly guesses: string;
  readonly won: boolean;
  readonly misses: number;
  /** Whether a letter was given. */
  readonly helped?: boolean;
  readonly clueAsked?: boolean;
  readonly day?: string;
  /** Kept for a lost word, to practise it. */
  readonly clue?: string;
}

export const HISTORY_KEY = "history.jsonl";

export const RECORD_FORMAT: Format<GameRecord> = {
  version: 2,
  // Version 2 only allows more languages.
  upgrades: { 1: (record) => record },
  schema: v.object({
    id: v.string(),
    at: v.number(),
    mode: v.picklist(MODE_NAMES),
    language: schemas.wordLanguage,
    word: schemas.word,
    guesses: v.pipe(v.string(), v.normalize("NFC")),
    won: v.boolean(),
    misses: schemas.count,
    helped: schemas.flag,
    clueAsked: schemas.flag,
    day: v.optional(schemas.day),
    clue: v.optional(schemas.text),
  }),
};

export async function recordedIds(vault: Vault): Promise<Set<string>> {
  const ids = new Set<string>();
  await vault.scan(HISTORY_KEY, RECORD_FORMAT, ({ id }) => ids.add(id));
  return ids;
}

/** The games in the order they ended, each as it was first recorded. */
export async function loadHistory(vault: Vault): Promise<GameRecord[]> {
  const records = new Map<string, GameRecord>();
  await vault.scan(
    HISTORY_KEY,
    RECORD_FORMAT,
    (record) => records.has(record.id) || records.set(record.id, record),
  );
  return [...records.values()].sort((first, second) => first.at - second.at);
}

/** The latest daily game has a copy of its own, so that starting one need not read the whole history. */
function latestDailyKey(language: WordLanguage): string {
  return `attempt-${language}.json`;
}

export async function findDailyRecord(
  vault: Vault,
  language: WordLanguage,
  day: string,
): Promise<GameRecord | undefined> {
  const latest = await vault.load(latestDailyKey(language), RECORD_FORMAT);
  if (!latest?.day || latest.day < day) return undefined;
  if (latest.day === day) return latest;
  // The clock has gone back, as it does for a traveller.
  return (await loadHistory(vault)).find((record) => record.day === day && record.language === language);
}

/** Whether the records reached the store. */
export async function addToHistory(vault: Vault, records: GameRecord[]): Promise<boolean> {
  const isSaved = await vault.append(HISTORY_KEY, RECORD_FORMAT, records);
  const dailies = records.filter(({ day }) => day);
  const later = (first: GameRecord | undefined, second: GameRecord): GameRecord =>
    first && (first.day ?? "") >= (second.day ?? "") ? first : second;
  for (const language of new Set(dailies.map((record) => record.language))) {
    const newest = dailies.filter((record) => record.language === language).reduce(later);
    await vault.update(latestDailyKey(language), RECORD_FORMAT, (latest) => later(latest, newest));
  }
  return isSaved;
}
