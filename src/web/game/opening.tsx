import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { recall, remember } from "../platform/tab-memory.js";
import { Button } from "../ui/button.js";
import { TaskStatus } from "../ui/task-status.js";
import type { Task } from "../ui/use-task.js";
import type { LiveSession } from "./use-session.js";

/**
 * Whether a mode shows its opening screen, and the way back to it. A game under way comes first, and a
 * finished one stays only for the player who saw it being played.
 */
export function useOpening({
  session,
  isReady,
  redraw,
}: LiveSession): [isOpening: boolean, open: () => void] {
  const { view } = session;
  const idInPlay = view?.status === "playing" ? view.id : undefined;
  useLayoutEffect(() => void (idInPlay && remember({ roundId: idInPlay })), [idInPlay]);

  function open(): void {
    remember({ roundId: undefined });
    redraw();
  }

  return [isReady && !idInPlay && (!view || view.id !== recall().roundId), open];
}

interface OpeningProps {
  /** What the game is, beside or above its choices. */
  readonly introduction: ComponentChildren;
  readonly task: Task;
  readonly onStart: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** The screen before a game: a few choices, and one button under the thumb. */
export function Opening({ introduction, task, onStart, children }: OpeningProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  return (
    <div class="opening">
      <div class="introduction">{introduction}</div>
      <div class="choices">
        {children}
        <div class="start">
          <TaskStatus task={task} />
          <Button kind="primary" onClick={() => task.run(onStart)}>
            {text.newGame}
          </Button>
        </div>
      </div>
    </div>
  );
}
