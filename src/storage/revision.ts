import { type FSRSState, fsrs, Rating } from "ts-fsrs";
import type { WordLanguage } from "../core/language.js";
import { type Entry, spellingKey, withArticle } from "../core/word.js";
import { addDays, dayOf, daysBetween } from "../words/days.js";
import { type GameRecord, loadHistory, needsPractice } from "./history.js";
import { entryOf } from "./schemas.js";
import type { Vault } from "./vault.js";

/** When each missed word comes back. The schedule is derived from the history, and stored nowhere. */

export const MAX_INTERVAL_DAYS = 90;

/** A word that was missed at least once. */
export interface Revision {
  readonly language: WordLanguage;
  readonly entry: Entry;
  /** The day on which it comes back. */
  readonly due: string;
}

interface Card extends Revision {
  readonly lastSeen: string;
  readonly memory: FSRSState;
}

/** A word found letter by letter says nothing of its spelling, so most lines of a history need no decoding. */
const TELLING_LINE = /"won":false|"helped":true|"known":/;

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** Whether the game says anything of what this device's player knows. */
function counts({ mode }: GameRecord): boolean {
  return mode !== "god" && mode !== "duel";
}

function afterMiss(card: Card | undefined, record: GameRecord, day: string): Card {
  const elapsed = card ? daysBetween(card.lastSeen, day) : 0;
  const hasPrompt = record.clue || record.picture;
  return {
    language: record.language,
    entry: hasPrompt || !card ? entryOf(record) : card.entry,
    lastSeen: day,
    due: addDays(day, 1),
    memory: scheduler.next_state(card?.memory ?? null, Math.max(0, elapsed), Rating.Again),
  };
}

function afterSuccess(card: Card, day: string): Card {
  const elapsed = daysBetween(card.lastSeen, day);
  const memory = scheduler.next_state(card.memory, elapsed, Rating.Good);
  // After many misses, the scheduler would give one day again and again.
  const longer = Math.max(
    scheduler.next_interval(memory.stability, elapsed),
    daysBetween(card.lastSeen, card.due) + 1,
  );
  return { ...card, memory, lastSeen: day, due: addDays(day, Math.min(longer, MAX_INTERVAL_DAYS)) };
}

/** Every word ever missed, the earliest due first. `history` is in the order the games ended. */
export function scheduleOf(history: readonly GameRecord[]): Revision[] {
  const cards = new Map<string, Card>();
  for (const record of history.filter(counts)) {
    // « le tour » is not « la tour ».
    const key = `${record.language} ${spellingKey(withArticle(record.article, record.word))}`;
    const card = cards.get(key);
    const day = dayOf(new Date(record.at));
    if (needsPractice(record)) cards.set(key, afterMiss(card, record, day));
    // Writing a word again before its day, as when a lesson is replayed, does not show that it has stuck.
    else if (card && record.known && day >= card.due) cards.set(key, afterSuccess(card, day));
  }
  return [...cards.values()].sort(
    (first, second) => Number(first.due > second.due) - Number(first.due < second.due),
  );
}

export async function loadSchedule(vault: Vault): Promise<Revision[]> {
  return scheduleOf(await loadHistory(vault, TELLING_LINE));
}
