import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fail, type Result } from "../../core/result.js";
import { type Imported, type ImportProblem, importBackup, MAX_BACKUP_BYTES } from "../../storage/backup.js";
import { BACKUP_TEXT } from "../../text/backup.js";
import { describeImport } from "../../text/describe-import.js";
import { usePage, useText } from "../context.js";
import { FileButton, Problem } from "../ui/fields.js";
import { TaskStatus } from "../ui/task-status.js";
import { useTask } from "../ui/use-task.js";

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** The button that imports a backup, and what came of it. They are apart because an import may change the screen. */
export function useRestore(): [button: JSX.Element, report: JSX.Element] {
  const { services, language, announce } = usePage();
  const text = useText(BACKUP_TEXT);
  const task = useTask();
  const [outcome, setOutcome] = useState<Result<Imported, ImportProblem> | undefined>(undefined);

  async function restore(file: File): Promise<void> {
    setOutcome(undefined);
    const imported =
      file.size > MAX_BACKUP_BYTES
        ? fail("too-large")
        : await importBackup(services.vault, new Uint8Array(await file.arrayBuffer().catch(() => [])));
    setOutcome(imported);
    if (imported.ok) announce(...describeImport(imported.value, language));
  }

  return [
    <FileButton key="button" label={text.import} onFile={(file) => task.run(() => restore(file))} />,
    <>
      <TaskStatus task={task} />
      {outcome?.ok ? (
        <p class="hint" ref={bringIntoView}>
          {describeImport(outcome.value, language).join("\n")}
        </p>
      ) : (
        outcome && (
          <div ref={bringIntoView}>
            <Problem>{text.importProblem[outcome.problem]}</Problem>
          </div>
        )
      )}
    </>,
  ];
}
