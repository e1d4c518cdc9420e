import { describeDaily, describeHint, describeWord } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { table } from "../output.js";
import type { Play } from "./start.js";

/** Lines that the live board and the plain game both show. */

export function godLines({ view, language }: Play): string[] {
  const text = STRATEGY_TEXT[language];
  const { mode, status, unbeatable } = view();
  if (mode !== "god") return [];
  return status === "playing"
    ? [text.godRule, unbeatable ? GAME_TEXT[language].unbeatable : text.noProof]
    : [text.godRule];
}

export function hintLines({ view, language }: Play): string[] {
  const { hint } = view();
  if (!hint) return [];
  const { picture, ...words } = hint;
  if (!picture) return describeHint(words, language);
  const pictureLine = GAME_TEXT[language].labelled(TERMINAL_TEXT[language].picture, picture);
  return "clue" in words ? [...describeHint(words, language), pictureLine] : [pictureLine];
}

/** Why asking for the clue has shown none. */
export function noClueLine({ view, language }: Play): string {
  return view().mode === "god" ? STRATEGY_TEXT[language].godGivesNoClue : GAME_TEXT[language].noClue;
}

export function nudgeLine({ view, language }: Play): string {
  const { nudge } = view();
  return nudge ? STRATEGY_TEXT[language].nudged(nudge) : TERMINAL_TEXT[language].noNudge;
}

/** What follows the verdict: the word's meaning, how God cheated, the daily result to share. */
export async function epilogue({ session, view, language }: Play): Promise<string[]> {
  const text = STRATEGY_TEXT[language];
  const game = GAME_TEXT[language];
  const lines = [describeWord(view(), language)];
  const confession = await session.confess();
  if (confession) {
    const [atStart = 0, ...later] = confession.remaining;
    const steps = view().turns.map(
      ({ guess }, index) => `${guess}\u00a0→\u00a0${text.number(later[index] ?? 0)}`,
    );
    lines.push(game.labelled(text.confession, `${[text.words(atStart), ...steps].join(", ")}.`));
    lines.push(text.alternatives(confession.alternatives));
  }
  if (view().day) {
    lines.push(...describeDaily(view(), language).split("\n"));
    lines.push(session.standing.next ? game.dailyWaits : game.dailyDone);
  }
  return lines.filter((line) => line !== undefined);
}

export async function reviewLines({ session, language }: Play): Promise<string[]> {
  const text = STRATEGY_TEXT[language];
  const rows = (await session.review()).map(({ guess, hit, candidates, chance, best }) => [
    `${guess} (${hit ? text.right : text.wrong})`,
    text.words(candidates),
    chance === null ? "-" : text.percent(chance),
    best ?? "-",
  ]);
  return table([Object.values(text.reviewColumns), ...rows]);
}

/** The score of a series, or what was found and missed of a lesson. */
export function scoreLines({ session, language }: Play): string[] {
  const text = GAME_TEXT[language];
  const { progress, score } = session.standing;
  if (!progress) return score === undefined ? [] : [`${text.finalScore(score)}.`];
  const missed =
    progress.missed.length > 0 ? [text.labelled(text.missedWords, progress.missed.join(", "))] : [];
  return [`${text.lessonResult(progress.found.length, progress.total)}.`, ...missed];
}
