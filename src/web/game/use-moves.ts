import { useLayoutEffect, useState } from "preact/hooks";
import type { Outcome } from "../../core/guess.js";
import type { RoundView } from "../../session/view.js";
import { describeOutcome } from "../../text/describe.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage } from "../context.js";
import { narrate, narrateHint, narrateSetting, narrateTried } from "./narration.js";
import type { LiveSession } from "./use-session.js";
import { sayHiddenWord } from "./use-voice.js";

interface Feedback {
  readonly kind: Outcome["result"];
  readonly sentence: string;
  /** The round and the number of its turns that this is about. Another tab may have played since. */
  readonly moment: string;
}

/** All that a player can do in a game. Each move goes to the session, and its result is shown and said. */
export interface Moves {
  readonly feedback?: Feedback;
  guess(input: string, onTaken?: () => void): void;
  showClue(): void;
  hearWord(): void;
  nudge(): void;
  resign(): void;
  repeat(): void;
}

function momentOf({ id, turns }: RoundView): string {
  return `${id}/${turns.length}`;
}

export function useMoves({ session, task, redraw }: LiveSession, view: RoundView | undefined): Moves {
  const { language, announce } = usePage();
  const [feedback, setFeedback] = useState<Feedback | undefined>(undefined);
  const state = (): (string | undefined)[] => narrate(session, language);

  // Here rather than at a click, since some games are dealt as their screen opens.
  useLayoutEffect(() => {
    if (view?.status !== "playing") return;
    announce(PAGE_TEXT[language].goodLuck, ...state(), ...narrateSetting(session, language));
  }, [view?.id]);

  async function guess(input: string, onTaken?: () => void): Promise<void> {
    const outcome = await session.guess(input);
    const reason = outcome.result === "invalid" ? outcome.reason : undefined;
    const after = session.view;
    if (!after || reason === "game-over") return;
    const sentence = describeOutcome(outcome, after, language);
    setFeedback({ kind: outcome.result, sentence, moment: momentOf(after) });
    redraw();
    announce(sentence, ...state());
    if (reason !== "wrong-length") onTaken?.();
  }

  async function nudge(): Promise<void> {
    const letter = await session.nudge();
    if (!letter) return;
    setFeedback(undefined);
    announce(PAGE_TEXT[language].nudged(letter));
  }

  return {
    feedback: view && feedback?.moment === momentOf(view) ? feedback : undefined,
    guess: (input, onTaken) => task.run(() => guess(input, onTaken)),
    showClue: () =>
      task.run(() =>
        session.askClue().then(() => announce(session.view && narrateHint(session.view, language))),
      ),
    hearWord: () => task.run(() => sayHiddenWord(session)),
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
