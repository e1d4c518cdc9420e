import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classOfAssignment } from "../../classroom/class.js";
import type { PupilResult } from "../../classroom/result.js";
import { groupBy } from "../../classroom/table.js";
import { findResults } from "../../share/results/link.js";
import { loadClasses } from "../../storage/classes.js";
import { loadFiled } from "../../storage/register.js";
import { loadAssignments } from "../../storage/saved-lists.js";
import type { Vault } from "../../storage/vault.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { NewerLink } from "../hosting/newer-link.js";
import { download } from "../platform/hand-over.js";
import { Button } from "../ui/button.js";
import { LinkField, useCopy } from "../ui/link-field.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";
import { addressFor, carry, type Intake, takeIn } from "./intake.js";
import { IntakeMessages, namesOf } from "./intake-messages.js";

/** Whether this browser handed out any of these results' assignments, or already gathers its results. */
async function isExpected(vault: Vault, results: readonly PupilResult[]): Promise<boolean> {
  const ids = [...new Set(results.map(({ assignmentId }) => assignmentId))];
  const classes = await loadClasses(vault);
  for (const id of ids) {
    if (classOfAssignment(classes, id) || (await loadFiled(vault, id)).length > 0) return true;
  }
  return (await loadAssignments(vault, ids)).size > 0;
}

/**
 * A result's link, opened. Once it is saved the link leaves the address bar, so that a reload does not bring back
 * a result that was deleted. In a browser that does not expect it, such as a parent's, nothing is kept unasked.
 */
export function Arrival({ link }: { link: string }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(RESULTS_TEXT);
  const lists = useText(TEACHER_TEXT);
  const [isWanted, setWanted] = useState(false);
  const [stop, task] = useLoaded(async (): Promise<
    { strays?: PupilResult[]; intake?: Intake } | undefined
  > => {
    const results = (findResults(link) ?? []).flatMap((read) => (read.ok ? read.value : []));
    if (results.length > 0 && !isWanted && !(await isExpected(vault, results))) return { strays: results };
    const intake = await takeIn(vault, [link]);
    const address = addressFor(intake);
    if (!address || !intake.isSaved) return { intake };
    carry(intake);
    return void location.replace(address);
  }, [link, isWanted]);
  if (!stop) return <TaskStatus task={task} />;
  return (
    <Sheet title={text.title} back={{ href: "#/lists", label: lists.title }}>
      {stop.intake?.unreadable.includes("newer") ? (
        <NewerLink />
      ) : (
        stop.intake && <IntakeMessages intake={stop.intake} />
      )}
      {stop.strays && <WayAcross results={stop.strays} onKeep={() => setWanted(true)} />}
    </Sheet>
  );
}

/** A hosted page cannot reach the storage of a downloaded one, so the teacher carries the result over. */
function WayAcross({ results, onKeep }: { results: PupilResult[]; onKeep: () => void }): JSX.Element {
  const text = useText(RESULTS_TEXT);
  const { untitled } = useText(TEACHER_TEXT);
  const link = location.href;
  const [copyLink, message] = useCopy(link);
  const save = (): void =>
    download(`${text.title} - ${namesOf(results).slice(0, 60)}.txt`, "text/plain", link);
  return (
    <Card title={text.elsewhere}>
      {groupBy(results, ({ title }) => title).map((same) => (
        <p key={same[0].title} class="lead">
          {text.elsewhereWho(same[0].title || untitled, namesOf(same))}
        </p>
      ))}
      <p>{text.elsewhereHelp}</p>
      <div class="row">
        <Button kind="primary" onClick={copyLink}>
          {text.copy}
        </Button>
        <Button onClick={save}>{text.saveFile}</Button>
        <Button onClick={onKeep}>{text.keepHere}</Button>
      </div>
      {message && <p class="hint">{message}</p>}
      {message && <LinkField label={text.link} link={link} />}
    </Card>
  );
}
