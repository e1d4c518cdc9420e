import type { JSX } from "preact";
import { MODES_TEXT } from "../../text/page-modes.js";
import { useText } from "../context.js";
import { fetchFile } from "../platform/files.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

export function CreditsScreen(): JSX.Element {
  const [notice, task] = useLoaded(async () => (await fetchFile("NOTICE.txt")).text(), []);
  return (
    <Sheet title={useText(MODES_TEXT).credits}>
      <TaskStatus task={task} />
      <pre lang="en">{notice}</pre>
    </Sheet>
  );
}
