import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../core/guess.js";
import type { RoundView } from "../../session/view.js";
import { describeOutcome, describeTry } from "../../text/describe.js";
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
  /** The try at writing the word. Without a text, the player does not know it. */
  write(text?: string): void;
  showClue(): void;
  hearWord(): void;
  nudge(): void;
  resign(): void;
  repeat(): void;
}

function momentOf({ id, turns }: RoundView): string {
  return `${id}/${turns.length}`;
}

export function useMoves(
  { session, task, redraw }: LiveSession,
  view: RoundView | undefined,
  hasSounds: boolean,
): Moves {
  const { language, announce } = usePage();
  const [feedback, setFeedback] = useState<Feedback | undefined>(undefined);
  const text = PAGE_TEXT[language];
  const dropped = useRef<string[]>([]);
  const state = (): (string | undefined)[] => narrate(session, language);

  // Here rather than at a click, since some games are dealt as their screen opens.
  useLayoutEffect(() => {
    if (view?.status !== "playing") return;
    announce(text.goodLuck, ...state(), ...narrateSetting(session, language));
  }, [view?.id]);

  // An effect runs after the paint, so a move is seen without waiting for its narration or its sound.
  useEffect(() => {
    if (!view || feedback?.moment !== momentOf(view)) return;
    const { kind, sentence } = feedback;
    announce(sentence, ...state());
    if (!hasSounds || (kind !== "hit" && kind !== "miss")) return;
    // A game is no worse for a sound that could not be downloaded.
    import("./sounds.js").then(({ playMove }) => playMove(view, kind === "hit")).catch(console.warn);
  }, [feedback]);

  function tell(kind: Feedback["kind"], sentence: string): void {
    const after = session.view;
    if (!after) return;
    setFeedback({ kind, sentence, moment: momentOf(after) });
    redraw();
  }

  async function guess(input: string, onTaken?: () => void): Promise<void> {
    const outcome = await session.guess(input);
    const reason = outcome.result === "invalid" ? outcome.reason : undefined;
    const after = session.view;
    if (reason === "game-over") {
      // The session drops a move that has waited too long behind a download.
      if (after?.status !== "playing" || after.id !== view?.id) return;
      dropped.current.push(input.toUpperCase());
      tell("invalid", text.notPlayed(dropped.current.join(", ")));
    } else if (after) {
      dropped.current = [];
      tell(outcome.result, describeOutcome(outcome, after, language));
      if (reason !== "wrong-length") onTaken?.();
    }
  }

  async function write(typed?: string): Promise<void> {
    // To the session an empty text is « Je ne sais pas », whereas a blank one is refused.
    const { result } = await session.write(typed === undefined ? "" : typed || " ");
    const after = session.view;
    if (after && result !== "invalid") tell(result, describeTry(after, language));
    else if (after?.mustWrite) tell(result, text.writeSomething);
  }

  async function nudge(): Promise<void> {
    const letter = await session.nudge();
    if (!letter) return;
    setFeedback(undefined);
    announce(text.nudged(letter));
  }

  // They stay the same from key to key, so that the controls need not be drawn again.
  const moves = useMemo(
    (): Moves => ({
      guess: (input, onTaken) => task.run(() => guess(input, onTaken)),
      write: (typed) => task.run(() => write(typed)),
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
    }),
    [session, view?.id, hasSounds, language],
  );
  return { ...moves, feedback: view && feedback?.moment === momentOf(view) ? feedback : undefined };
}
