import { useMemo, useReducer } from "preact/hooks";
import { Session } from "../../session/session.js";
import { usePage } from "../context.js";
import { type Task, useLoaded } from "../ui/use-task.js";

export interface Sitting {
  readonly session: Session;
  /** False until the saved game, if any, is back. */
  readonly isReady: boolean;
  readonly task: Task;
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
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const session = useMemo(
    () =>
      new Session(services, {
        slot,
        ownVault: isShared ? undefined : tabVault,
        onChange: () => redraw(undefined),
      }),
    [services, tabVault, slot, isShared],
  );
  const [isReady = false, task] = useLoaded(() => open(session).then(() => true), [session]);
  return { session, isReady, task };
}
