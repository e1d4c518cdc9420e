import { resignBoard } from "../core/board.js";
import type { Language } from "../core/language.js";
import { keyboard } from "../core/letters.js";
import type { Rules } from "../core/rules.js";
import type { Vault } from "../storage/vault.js";
import { dailyEntry } from "../words/daily.js";
import type { ReadWordFile } from "../words/files.js";
import type { Dealer } from "../session/dealers.js";
import { loadAttempt } from "../storage/history.js";
import { newRound, type Round, replay } from "../session/round.js";
import type { Session } from "../session/session.js";

export const DAILY_RULES: Rules = { lives: 7, accents: "fold" };

/** Deals a day's word. If the vault knows of an attempt, made here or imported, it comes back finished. */
function dailyDealer(read: ReadWordFile, language: Language, day: string, vault?: Vault): Dealer {
  return {
    id: "daily",
    async deal(): Promise<Round> {
      const entry = await dailyEntry(read, language, day);
      const selection = { language };
      const round = newRound(DAILY_RULES, {
        mode: "daily",
        language,
        entry,
        keys: keyboard([]),
        selection,
        day,
      });
      const attempt = vault && (await loadAttempt(vault, language));
      if (attempt?.day !== day) return round;
      const board = replay(round, attempt.guesses.split(" "));
      return { ...round, board: resignBoard(board), helped: attempt.helped };
    },
  };
}

/** Resumes the day's game if it is under way, and otherwise deals it. */
export async function openDaily(
  session: Session,
  read: ReadWordFile,
  language: Language,
  day: string,
): Promise<void> {
  const { vault } = session.services;
  await session.resume();
  const isPlayed = vault && (await loadAttempt(vault, language))?.day === day;
  if (isPlayed || session.view?.day !== day) await session.restart(dailyDealer(read, language, day, vault));
}
