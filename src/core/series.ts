import type { Status } from "./board.js";
import { shuffledIndex } from "./random.js";
import { PenduError } from "./result.js";

/** Games one after another: a point for each win, until the first loss. */
export interface Series {
  /** The same seed deals the same words. */
  readonly seed: string;
  /** The games finished so far, which is also the place in the shuffled list. */
  readonly played: number;
  readonly score: number;
  /** True after a loss. A game played after that starts from no points, on words not yet dealt. */
  readonly over: boolean;
}

export function newSeries(seed: string): Series {
  return { seed, played: 0, score: 0, over: false };
}

/** The word for the next game. None comes twice until the list is used up. */
export function nextWord<Word>(series: Series, words: readonly Word[]): Word {
  if (words.length === 0) throw new PenduError("no-word", "the list is empty");
  return words[shuffledIndex(series.seed, words.length, series.played)] as Word;
}

/** Counts a finished game. A game still in progress changes nothing. */
export function scoreGame(series: Series, { status }: { readonly status: Status }): Series {
  if (status !== "won" && status !== "lost") return series;
  const score = (series.over ? 0 : series.score) + (status === "won" ? 1 : 0);
  return { ...series, played: series.played + 1, score, over: status === "lost" };
}
