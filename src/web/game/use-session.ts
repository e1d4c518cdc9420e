import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Mode } from "../../session/mode.js";
import { Session } from "../../session/session.js";
import { type Attempt, attemptKey } from "../../storage/attempt.js";
import { usePage } from "../context.js";
import { watchOtherTabs } from "../platform/stores.js";
import { voicesListed } from "../platform/voice.js";
import { useGameAddress } from "../ui/game-address.js";
import { type Task, useLoaded } from "../ui/use-task.js";

export interface LiveSession {
  readonly session: Session;
  /** False until the saved game, if any, is back. */
  readonly isReady: boolean;
  readonly task: Task;
  redraw(): void;
}

/** A session that redraws the screen whenever it changes, here or in another tab. */
export function useSession(mode: Mode, follow?: (attempt: Attempt) => void): LiveSession {
  const { services } = usePage();
  const [, setDrawings] = useState(0);
  const redraw = useCallback(() => setDrawings((count) => count + 1), []);
  // A change is drawn at the next frame, unless it already has been: a move is drawn once, with its message.
  const frame = useRef(0);
  cancelAnimationFrame(frame.current);
  const onChange = (attempt: Attempt): void => {
    follow?.(attempt);
    frame.current = requestAnimationFrame(redraw);
  };
  const session = useMemo(() => new Session(services, mode, { onChange }), [services, mode.slot]);
  session.mode = mode;
  const [isReady = false, task] = useLoaded(async () => {
    await session.open();
    // The voice that seems to be missing may only be late.
    if (session.view?.lacksVoice) await voicesListed;
    return true;
  }, [session]);
  const { isOver, next } = session.standing;
  useGameAddress(isReady && (!session.view || (isOver === true && !next)));
  useEffect(
    () => watchOtherTabs((key) => key === attemptKey(mode.slot) && task.run(() => session.refresh())),
    [session],
  );
  return { session, isReady, task, redraw };
}
