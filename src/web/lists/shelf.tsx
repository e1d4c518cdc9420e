import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { holdsTeachersWork } from "../../storage/keys.js";
import { forgetDeletedLists, loadDrafts, SHELF } from "../../storage/list-work.js";
import { BACKUP_TEXT } from "../../text/backup.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { SHELF_TEXT } from "../../text/shelf.js";
import { usePage, useText } from "../context.js";
import { BackupCard, usePersistence } from "../storage/backup-offer.js";
import { ListRows } from "../storage/list-rows.js";
import { useRestore } from "../storage/use-restore.js";
import { Icon } from "../ui/icon.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";
import { useLoaded } from "../ui/use-task.js";
import { GuideLink } from "./guide-link.js";
import { Importer } from "./importer.js";

/** « Mes listes »: a way to bring in words, the lists already kept, and their backup. */
export function Shelf(): JSX.Element {
  const { services } = usePage();
  const text = useText(TEACHER_TEXT);
  const classroom = useText(CLASSROOM_TEXT);
  const results = useText(RESULTS_TEXT);
  const shelf = useText(SHELF_TEXT);
  const [keys, task] = useReading(
    async (vault) => (await vault.keys()).filter(holdsTeachersWork),
    holdsTeachersWork,
  );
  const [drafts] = useLoaded(() => loadDrafts(services.vault.tolerant(), SHELF), []);
  const [restoreButton, restoreReport] = useRestore();
  // Deleting the last list must not raise the question of where the lists have gone.
  const hadWork = useRef(false);
  hadWork.current ||= Boolean(keys?.length);
  useEffect(() => {
    // Where some keys cannot be read, no list can be known to be deleted.
    const tidy = (): void => void forgetDeletedLists(services.vault).catch(console.warn);
    tidy();
    return tidy;
  }, []);

  return (
    <Sheet title={text.title}>
      <TaskStatus task={task} />
      <a class="card doorway" href="#/lists/new">
        <Icon name="album" />
        <strong>{classroom.fromOurWords}</strong> <span>{classroom.fromOurWordsAbout}</span>
      </a>
      {drafts && <Importer savedDrafts={drafts} />}
      {/* Above the lists, which would push it out of sight as they come in. */}
      {restoreReport}
      <ListRows ids={keys?.flatMap((key) => /^list-(.+)\.json$/.exec(key)?.[1] ?? []) ?? []} />
      {hadWork.current && (
        <>
          <a class="card doorway" href="#/results">
            <Icon name="statistics" />
            <strong>{results.title}</strong> <span>{shelf.aboutResults}</span>
          </a>
          <Safekeeping restoreButton={restoreButton} />
        </>
      )}
      {keys && !hadWork.current && !task.gap && <WayBack restoreButton={restoreButton} />}
      <p class="row links">
        <GuideLink />
      </p>
    </Sheet>
  );
}

function Safekeeping({ restoreButton }: { restoreButton: JSX.Element }): JSX.Element {
  usePersistence();
  return <BackupCard>{restoreButton}</BackupCard>;
}

/** An empty shelf may be a new computer's, or that of a local file which Firefox no longer recognises. */
function WayBack({ restoreButton }: { restoreButton: JSX.Element }): JSX.Element {
  const text = useText(BACKUP_TEXT);
  return (
    <Card title={text.elsewhere}>
      <p>{text.comeBack}</p>
      {location.protocol === "file:" && <p>{text.moved}</p>}
      <div class="row">{restoreButton}</div>
    </Card>
  );
}
