import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { Session } from "../../session/session.js";
import { usePage } from "../context.js";
import { type Task, useLoaded } from "../ui/use-task.js";

export interface Sitting {
  readonly session: Session;
  /** False until the saved game, if any, is back. */
  readonly isReady: boolean;
  readonly task: Task;
  redraw(): void;
}

interface SittingOptions {
  /** Brings back the saved game, and may deal the first. */
  readonly open?: (session: Session) => Promise<void>;
  /** One game for all tabs, rather than one each. */
  readonly isShared?: boolean;
}

/** A session saved under `slot`, which redraws the screen whenever it changes. */
export function useSession(
  slot: string,
  { open = (session) => session.resume(), isShared }: SittingOptions = {},
): Sitting {
  const { services, tabVault } = usePage();
  const [, setDrawings] = useState(0);
  const redraw = useCallback(() => setDrawings((count) => count + 1), []);
  // A change is drawn at the next frame, unless it already has been: a move is drawn once, with its message.
  const frame = useRef(0);
  cancelAnimationFrame(frame.current);
  const onChange = (): void => {
    frame.current = requestAnimationFrame(redraw);
  };
  const session = useMemo(
    () =>
      new Session(services, {
        slot,
        ownVault: isShared ? undefined : tabVault,
        onChange,
      }),
    [services, tabVault, slot, isShared],
  );
  const [isReady = false, task] = useLoaded(() => open(session).then(() => true), [session]);
  return { session, isReady, task, redraw };
}
