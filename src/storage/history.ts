import * as v from "valibot";
import type { Language } from "../core/language.js";
import * as schemas from "./schemas.js";
import type { Format, Vault } from "./vault.js";
import { MODES, type Mode, type Round, viewRound } from "../session/round.js";

/** A finished game. Every statistic is derived from these. */
export interface GameRecord {
  /** Two records with one id are one game, which makes importing twice harmless. */
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly mode: Mode;
  readonly language: Language;
  readonly word: string;
  /** In order, with spaces between. As a list they would make a long history much slower to read. */
  readonly guesses: string;
  readonly won: boolean;
  readonly misses: number;
  readonly helped?: boolean;
  readonly day?: string;
  /** Kept for a lost word, to practise it. */
  readonly clue?: string;
}

const HISTORY_KEY = "history.jsonl";

export const RECORD_FORMAT: Format<GameRecord> = {
  version: 1,
  schema: v.object({
    id: v.string(),
    at: v.number(),
    mode: v.picklist(MODES),
    language: schemas.language,
    word: schemas.word,
    guesses: v.string(),
    won: v.boolean(),
    misses: schemas.count,
    helped: schemas.flag,
    day: v.optional(schemas.day),
    clue: v.optional(schemas.text),
  }),
};

export function recordOf(round: Round, id: string, end: Date): GameRecord {
  const { mode, language, entry, board, helped, day } = round;
  const { status, misses } = viewRound(round);
  return {
    // A day has one recorded attempt, on however many devices it is played.
    id: day ? `daily-${language}-${day}` : id,
    at: end.getTime(),
    mode,
    language,
    word: entry.word,
    guesses: board.turns.map(({ guess }) => guess).join(" "),
    won: status === "won",
    misses,
    helped,
    day,
    clue: status === "won" ? undefined : entry.clue,
  };
}

/** The games in the order they ended, each once. */
export async function loadHistory(vault: Vault): Promise<GameRecord[]> {
  const records = (await vault.loadLog(HISTORY_KEY, RECORD_FORMAT)).sort(
    (first, second) => first.at - second.at,
  );
  const seen = new Set<string>();
  return records.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** The latest daily game has a copy of its own, so that starting one never reads the whole history. */
export function loadAttempt(vault: Vault, language: Language): Promise<GameRecord | undefined> {
  return vault.load(attemptKey(language), RECORD_FORMAT);
}

function attemptKey(language: Language): string {
  return `attempt-${language}.json`;
}

/** Whether the records reached the store. */
export async function addToHistory(vault: Vault, records: GameRecord[]): Promise<boolean> {
  const isSaved = await vault.append(HISTORY_KEY, RECORD_FORMAT, records);
  const latest = new Map<Language, GameRecord>();
  const isLater = (record: GameRecord, other?: GameRecord): boolean =>
    (record.day ?? "") > (other?.day ?? "");
  for (const record of records) {
    if (isLater(record, latest.get(record.language))) latest.set(record.language, record);
  }
  for (const [language, record] of latest) {
    if (isLater(record, await loadAttempt(vault, language)))
      await vault.save(attemptKey(language), RECORD_FORMAT, record);
  }
  return isSaved;
}
