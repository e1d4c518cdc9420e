import { useState } from "preact/hooks";
import type { Outcome } from "../../core/guess.js";
import { describeOutcome } from "../../text/describe.js";
import { PAGE_TEXT } from "../../text/page.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage } from "../context.js";
import { narrate, narrateHint, narrateTried } from "./narration.js";
import type { Sitting } from "./use-session.js";

export interface Feedback {
  readonly kind: Outcome["result"] | "nudge";
  readonly sentence: string;
  readonly letter?: string;
}

/** All that a player can do in a game. Each move goes to the session, and its result is shown and said. */
export interface Moves {
  readonly feedback?: Feedback;
  start(deal: () => Promise<unknown> | undefined): void;
  guess(input: string, onTaken?: () => void): void;
  showClue(): void;
  nudge(): void;
  resign(): void;
  repeat(): void;
}

export function useMoves({ session, task, redraw }: Sitting): Moves {
  const { language, announce } = usePage();
  const [feedback, setFeedback] = useState<Feedback | undefined>(undefined);
  const state = (): string | undefined => session.view && narrate(session.view, language);
  const hint = (): string | undefined => session.view && narrateHint(session.view, language);

  async function start(deal: () => Promise<unknown> | undefined): Promise<void> {
    await deal();
    setFeedback(undefined);
    if (session.view?.status === "playing") announce(PAGE_TEXT[language].goodLuck, state(), hint());
  }

  async function guess(input: string, onTaken?: () => void): Promise<void> {
    const outcome = await session.guess(input);
    const reason = outcome.result === "invalid" ? outcome.reason : undefined;
    if (!session.view || reason === "game-over") return;
    const sentence = describeOutcome(outcome, session.view, language);
    setFeedback({ kind: outcome.result, sentence });
    redraw();
    announce(sentence, state());
    if (reason !== "wrong-length") onTaken?.();
  }

  async function nudge(): Promise<void> {
    const letter = await session.nudge();
    if (!letter) return;
    const sentence = STRATEGY_TEXT[language].nudged(letter);
    setFeedback({ kind: "nudge", sentence, letter });
    announce(sentence);
  }

  return {
    feedback,
    start: (deal) => task.run(() => start(deal)),
    guess: (input, onTaken) => task.run(() => guess(input, onTaken)),
    showClue: () => task.run(() => session.showClue().then(() => announce(hint()))),
    nudge: () => task.run(nudge),
    resign: () => task.run(() => session.resign().then(() => announce(state()))),
    repeat: () => announce(state(), session.view && narrateTried(session.view, language), hint()),
  };
}
