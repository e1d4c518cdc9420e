import type { JSX } from "preact";
import { exportBackup } from "../../storage/backup.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { dayOf } from "../../words/days.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { Button } from "../ui/button.js";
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
  const { services } = usePage();
  const text = useText(TEACHER_TEXT);
  const [isPersistent] = useLoaded(askToPersist, []);
  if (isPersistent !== false) return null;

  async function exportAll(): Promise<void> {
    download(`pendu-${dayOf(services.now())}.json`, "application/json", await exportBackup(services.vault));
  }

  return (
    <Card>
      <p>{text.mayBeErased}</p>
      <div class="row">
        <Button onClick={exportAll}>{text.saveCopy}</Button>
      </div>
    </Card>
  );
}
