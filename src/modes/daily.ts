import * as v from "valibot";
import { resignBoard } from "../core/board.js";
import type { Language } from "../core/language.js";
import { FREE_HELP } from "../core/lesson.js";
import { keyboard } from "../core/letters.js";
import type { Rules } from "../core/rules.js";
import type { Mode, Remarks } from "../session/mode.js";
import type { Services } from "../session/services.js";
import { findRecord, type GameRecord } from "../storage/history.js";
import { isPlaying, isUntouched, newRound, type Round, replay } from "../storage/round.js";
import { dailyEntry } from "../words/daily.js";
import { dayOf } from "../words/days.js";
import type { ReadWordFile } from "../words/files.js";

export const DAILY_RULES: Rules = { lives: 7, accents: "fold" };

const STATE = v.object({ day: v.string() });

function remarks(round: Round | undefined): Remarks {
  return v.is(STATE, round?.state) ? round.state : {};
}

/** The round as it ended, perhaps on another device. */
function asRecorded(round: Round, { guesses, helped, clueAsked }: GameRecord): Round {
  const board = resignBoard(replay(round, guesses.split(" ")));
  return { ...round, board, helped, asked: clueAsked ? ["clue"] : undefined };
}

/** One word for everyone, and one round for each date. Once started, a round outlasts midnight. */
export function dailyMode(read: ReadWordFile, language: Language, { vault, now }: Services): Mode {
  const slot = `daily-${language}`;
  const isToday = (round?: Round): boolean => remarks(round).day === dayOf(now());

  async function withRecord(round: Round): Promise<Round> {
    const record = vault && (await findRecord(vault.tolerant(), round.id));
    return record ? asRecorded(round, record) : round;
  }

  async function deal(): Promise<Round> {
    const day = dayOf(now());
    const round = newRound(DAILY_RULES, {
      // A date counts once, on however many devices it is played.
      id: `daily-${language}-${day}`,
      mode: "daily",
      language,
      entry: await dailyEntry(read, language, day),
      keys: keyboard([]),
      selection: { language },
      state: { day },
    });
    return withRecord(round);
  }

  return {
    slot,
    deck: "daily",
    startsAtOnce: true,
    deal,
    help: () => FREE_HELP,
    standing: ({ round }) => (isToday(round) ? {} : { next: "game" }),
    remarks,
    settle: (attempt) => {
      const { round } = attempt;
      return round && !isToday(round) && isUntouched(round) ? { ...attempt, round: undefined } : attempt;
    },
    async resume(load) {
      const saved = await load(slot);
      if (!saved?.round) return undefined;
      return isPlaying(saved.round) ? { ...saved, round: await withRecord(saved.round) } : saved;
    },
  };
}
