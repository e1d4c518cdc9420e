import "./backup.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { makeBackup } from "../../storage/backup.js";
import { BACKUP_TEXT } from "../../text/backup.js";
import { dayOf } from "../../words/days.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/fields.js";
import {
  type BackupFileState,
  chooseBackupFile,
  forgetBackupFile,
  resumeBackupFile,
  watchBackupFile,
} from "./backup-file.js";
import { canKeepFile } from "./use-backup-updates.js";

let hasAskedToPersist = false;

function useBackupFile(): BackupFileState | undefined {
  const { vault } = usePage().services;
  const [file, setFile] = useState<BackupFileState | undefined>(undefined);
  useLayoutEffect(() => (canKeepFile ? watchBackupFile(vault, setFile) : undefined), [vault]);
  return file;
}

function isKeptUp(file: BackupFileState | undefined): file is BackupFileState {
  return file?.status === "current" || file?.status === "updating";
}

/** For a screen where a teacher has just added something: one line if a file keeps it safe, or else the way to. */
export function BackupOffer(): JSX.Element {
  const text = useText(BACKUP_TEXT);
  const file = useBackupFile();
  usePersistence();
  if (isKeptUp(file)) return <p class="aside backup">{text.file[file.status](file.name)}</p>;
  return (
    <div class="card backup">
      <Saving file={file} />
    </div>
  );
}

/** Asks the browser not to erase what it keeps. Once a visit, since Firefox shows a prompt. */
export function usePersistence(): void {
  useEffect(() => {
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
    hasAskedToPersist = true;
  }, []);
}

/** Every way to save, then the `children`. */
export function BackupCard({ children }: { children: ComponentChildren }): JSX.Element {
  const text = useText(BACKUP_TEXT);
  return (
    <section class="card backup">
      <h2>{text.title}</h2>
      <Saving file={useBackupFile()}>{children}</Saving>
    </section>
  );
}

function Saving({ file, children }: { file?: BackupFileState; children?: ComponentChildren }): JSX.Element {
  const { services, announce } = usePage();
  const { vault, now } = services;
  const text = useText(BACKUP_TEXT);
  const [outcome, setOutcome] = useState<"done" | keyof typeof text.exportProblem | undefined>(undefined);
  // The picker empties the file that is chosen, so the name must not be that of an earlier backup.
  const choose = (): Promise<void> => chooseBackupFile(vault, text.fileName(dayOf(now())));

  async function exportAll(): Promise<void> {
    const backup = await makeBackup(vault);
    setOutcome(backup.ok ? "done" : backup.problem);
    if (!backup.ok) return;
    download(`pendu-${dayOf(now())}.json`, "application/json", backup.value);
    announce(text.exported);
  }

  const status = file ? text.file[file.status](file.name) : text.mayBeErased;
  return (
    <>
      {file && !isKeptUp(file) ? <Problem>{status}</Problem> : <p>{status}</p>}
      <div class="row">
        {canKeepFile && <FileAction file={file} onChoose={choose} onResume={() => resumeBackupFile(vault)} />}
        <Button onClick={exportAll}>{text.export}</Button>
        {children}
      </div>
      {outcome === "done" ? (
        <p class="hint">{text.exported}</p>
      ) : (
        <Problem>{outcome && text.exportProblem[outcome]}</Problem>
      )}
      <p class="aside">{text.holdsNames}</p>
    </>
  );
}

interface FileActionProps {
  readonly file?: BackupFileState;
  readonly onChoose: () => void;
  readonly onResume: () => void;
}

/** One button whatever the state, so that it keeps the focus. */
function FileAction({ file, onChoose, onResume }: FileActionProps): JSX.Element {
  const text = useText(BACKUP_TEXT);
  if (!file) return <Button onClick={onChoose}>{text.keepFile}</Button>;
  if (file.status === "paused") return <Button onClick={onResume}>{text.resume}</Button>;
  if (file.status === "failed" || file.status === "spared")
    return <Button onClick={onChoose}>{text.otherFile}</Button>;
  return <Button onClick={forgetBackupFile}>{text.stop}</Button>;
}
