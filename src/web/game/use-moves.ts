import { useLayoutEffect, useState } from "preact/hooks";
import type { Outcome } from "../../core/guess.js";
import { describeOutcome } from "../../text/describe.js";
import { PAGE_TEXT } from "../../text/page.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage } from "../context.js";
import { narrate, narrateHint, narrateSetting, narrateTried } from "./narration.js";
import type { LiveSession } from "./use-session.js";

export interface Feedback {
  readonly kind: Outcome["result"] | "nudge";
  readonly sentence: string;
  readonly letter?: string;
}

/** All that a player can do in a game. Each move goes to the session, and its result is shown and said. */
export interface Moves {
  readonly feedback?: Feedback;
  guess(input: string, onTaken?: () => void): void;
  showClue(): void;
  nudge(): void;
  resign(): void;
  repeat(): void;
}

export function useMoves({ session, task, redraw }: LiveSession): Moves {
  const { language, announce } = usePage();
  const [feedback, setFeedback] = useState<Feedback | undefined>(undefined);
  const state = (): (string | undefined)[] => narrate(session, language);
  const isFresh = session.view?.status === "playing" && session.view.turns.length === 0;

  // Here rather than at a click, since some games are dealt as their screen opens.
  useLayoutEffect(() => {
    if (!isFresh) return;
    setFeedback(undefined);
    announce(PAGE_TEXT[language].goodLuck, ...state(), ...narrateSetting(session, language));
  }, [isFresh]);

  async function guess(input: string, onTaken?: () => void): Promise<void> {
    const outcome = await session.guess(input);
    const reason = outcome.result === "invalid" ? outcome.reason : undefined;
    if (!session.view || reason === "game-over") return;
    const sentence = describeOutcome(outcome, session.view, language);
    setFeedback(session.view.status === "playing" ? { kind: outcome.result, sentence } : undefined);
    redraw();
    announce(sentence, ...state());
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
    guess: (input, onTaken) => task.run(() => guess(input, onTaken)),
    showClue: () =>
      task.run(() =>
        session.askClue().then(() => announce(session.view && narrateHint(session.view, language))),
      ),
    nudge: () => task.run(nudge),
    resign: () => task.run(() => session.resign().then(() => announce(...state()))),
    repeat: () =>
      announce(
        ...state(),
        session.view && narrateTried(session.view, language),
        ...narrateSetting(session, language),
      ),
  };
}
