import type { Language } from "../core/language.js";
import { MAX_LIVES } from "../core/rules.js";
import { type Entry, spellingKey } from "../core/word.js";
import { addDays } from "../words/days.js";
import type { GameRecord } from "./history.js";

export interface Tally {
  readonly played: number;
  readonly won: number;
}

/** The games that would flatter or spoil a player's figures, and so are counted apart. */
export const SPECIAL_KINDS = ["god", "helped", "twoPlayers"] as const;

type SpecialKind = (typeof SPECIAL_KINDS)[number];

/** Apart from the special tallies and the daily streak, all of this is about ordinary games. */
export interface Statistics extends Tally, Readonly<Record<SpecialKind, Tally>> {
  readonly streak: number;
  readonly bestStreak: number;
  /** Won games by their number of misses, from 0. The place for 12 also holds those with more. */
  readonly misses: readonly number[];
  /** Days in a row with the daily word found, up to today or yesterday. */
  readonly dailyStreak: number;
  /** Words lost and not found since, the latest first. */
  readonly missedWords: readonly Entry[];
}

/** The headline figures, in the order they are shown. */
export const FIGURES = ["played", "won", "streak", "bestStreak", "dailyStreak"] as const;

const MAX_MISSED_WORDS = 12;

function kindOf({ mode, helped }: GameRecord): SpecialKind | "ordinary" {
  if (mode === "god") return "god";
  if (mode === "duel") return "twoPlayers";
  return helped ? "helped" : "ordinary";
}

function tally(records: readonly GameRecord[]): Tally {
  return { played: records.length, won: records.filter(({ won }) => won).length };
}

/** Help earns no place in a streak, and saves none either. */
function countsInStreak({ mode, won, helped }: GameRecord): boolean {
  return mode !== "god" && mode !== "duel" && !(won && helped);
}

function streaks(records: readonly GameRecord[]): Pick<Statistics, "streak" | "bestStreak"> {
  let streak = 0;
  let bestStreak = 0;
  for (const { won } of records) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function missesChart(records: readonly GameRecord[]): number[] {
  const counts: number[] = [];
  for (const { misses } of records.filter(({ won }) => won)) {
    const place = Math.min(misses, MAX_LIVES);
    counts[place] = (counts[place] ?? 0) + 1;
  }
  return Array.from(counts, (count) => count ?? 0);
}

function dailyStreak(records: readonly GameRecord[], today: string): number {
  const results = new Map(records.map(({ day, won }) => [day, won]));
  const last = results.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (results.get(addDays(last, -streak))) streak++;
  return streak;
}

function missedWords(records: readonly GameRecord[]): Entry[] {
  const missed = new Map<string, Entry>();
  for (const { word, clue, won } of records) {
    missed.delete(word);
    if (!won) missed.set(word, { word, clue });
  }
  return [...missed.values()].slice(-MAX_MISSED_WORDS).reverse();
}

/** `history` is in the order the games ended. The daily streak and the missed words are for one language. */
export function statisticsOf(history: readonly GameRecord[], language: Language, today: string): Statistics {
  const ofKind = (kind: ReturnType<typeof kindOf>): GameRecord[] =>
    history.filter((record) => kindOf(record) === kind);
  const ordinary = ofKind("ordinary");
  const inLanguage = history.filter((record) => record.language === language);
  const alone = history.filter(({ mode }) => mode !== "god" && mode !== "duel");
  return {
    ...tally(ordinary),
    ...streaks(history.filter(countsInStreak)),
    misses: missesChart(ordinary),
    dailyStreak: dailyStreak(inLanguage, today),
    missedWords: missedWords(alone.filter((record) => record.language === language)),
    god: tally(ofKind("god")),
    helped: tally(ofKind("helped")),
    twoPlayers: tally(ofKind("twoPlayers")),
  };
}

/** Fewer wins in a row than this are no record to speak of. */
const LEAST_RECORD = 3;
const RECORD_MILESTONE = 5;

/**
 * The wins in a row to announce after the last of these games: when they pass the record, at every fifth win
 * beyond it, and when a loss ends them. Announced at each win, a record would soon be no news.
 */
export function recordStreakOf(history: readonly GameRecord[]): number | undefined {
  const last = history.at(-1);
  if (!last || !countsInStreak(last)) return undefined;
  const games = history.filter(countsInStreak).slice(0, last.won ? undefined : -1);
  const { streak } = streaks(games);
  const toReach = Math.max(streaks(games.slice(0, games.length - streak)).bestStreak + 1, LEAST_RECORD);
  const isNews = !last.won || streak === toReach || streak % RECORD_MILESTONE === 0;
  return streak >= toReach && isNews ? streak : undefined;
}

export interface DailyStatistics {
  readonly streak: number;
  /** Words found, with help or not, by their number of misses. */
  readonly misses: readonly number[];
  readonly lost: number;
}

export function dailyStatisticsOf(
  history: readonly GameRecord[],
  language: Language,
  today: string,
): DailyStatistics {
  const days = history.filter((record) => record.day && record.language === language);
  const { played, won } = tally(days);
  return { streak: dailyStreak(days, today), misses: missesChart(days), lost: played - won };
}

/** The spelling keys of every word that the player has found, in any mode. */
export function wordsFound(history: readonly GameRecord[], language: Language): Set<string> {
  return new Set(
    history.flatMap((record) => (record.won && record.language === language ? spellingKey(record.word) : [])),
  );
}
