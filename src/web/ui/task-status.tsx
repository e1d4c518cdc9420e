import type { JSX } from "preact";
import { PAGE_TEXT } from "../../text/page.js";
import { SAVING_TEXT } from "../../text/saving.js";
import { useText } from "../context.js";
import { Button } from "./button.js";
import type { Task } from "./use-task.js";

/** A failure with its retry, or a sign of life that appears only if the wait lasts. */
export function TaskStatus({ task }: { task: Omit<Task, "run"> }): JSX.Element | null {
  const text = useText(PAGE_TEXT);
  const { gaps } = useText(SAVING_TEXT);
  if (!task.retry) return task.isSlow ? <p class="busy">{text.loading}</p> : null;
  return (
    <div class="notice" role="alert">
      <p>{task.gap ? gaps[task.gap] : text.downloadFailed}</p>
      <Button onClick={task.retry}>{text.retry}</Button>
    </div>
  );
}
