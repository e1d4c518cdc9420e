import type { JSX } from "preact";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { useText } from "../context.js";
import { ExportButton } from "../ui/export-button.js";
import { Card } from "../ui/sheet.js";
import { useLoaded } from "../ui/use-task.js";

let request: Promise<boolean> | undefined;

/** Once a visit, since Firefox shows a prompt. Over plain HTTP there is no one to ask. */
function askToPersist(): Promise<boolean> {
  request ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return request;
}

/** Shown wherever there is a saved list: asks the browser to keep it, and offers an export if it will not promise. */
export function Safekeeping(): JSX.Element | null {
  const text = useText(TEACHER_TEXT);
  const [isPersistent] = useLoaded(askToPersist, []);
  if (isPersistent !== false) return null;

  return (
    <Card>
      <p>{text.mayBeErased}</p>
      <div class="row">
        <ExportButton label={text.saveCopy} />
      </div>
    </Card>
  );
}
