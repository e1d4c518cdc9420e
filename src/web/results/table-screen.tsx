import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Class, classOfAssignment } from "../../classroom/class.js";
import type { Filed } from "../../classroom/filed.js";
import { type PupilLines, type ResultTable, tableOf } from "../../classroom/table.js";
import { sendToClass } from "../../storage/classes.js";
import { loadFiled, removeFiled, restoreFiled, resultsKey } from "../../storage/register.js";
import { holdsList, loadAssignments } from "../../storage/saved-lists.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { writeResultsCsv } from "../../text/results-csv.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { useClasses } from "../classes/use-classes.js";
import { WaitingNames } from "../classes/waiting-names.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { Unsaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Select } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";
import { Grid } from "./grid.js";
import { HardWords } from "./hard-words.js";
import { Inbox } from "./inbox.js";
import { PupilDialog } from "./pupil-dialog.js";
import { UndoRemoval } from "./undo-removal.js";

/** With more words than this, the table takes the whole screen. */
const NARROW_TABLE = 10;

/** One assignment's results, and what a teacher does with them. It reads no other assignment's. */
export function TableScreen({ assignmentId }: { assignmentId: string }): JSX.Element | null {
  const { services, language } = usePage();
  const { vault } = services;
  const text = useText(TABLE_TEXT);
  const results = useText(RESULTS_TEXT);
  const classText = useText(CLASSES_TEXT);
  const { untitled } = useText(TEACHER_TEXT);
  const key = resultsKey(assignmentId);
  const [filed, task] = useReading(
    (from) => loadFiled(from, assignmentId),
    (changed) => changed === key,
  );
  const [assignments] = useReading((from) => loadAssignments(from, [assignmentId]), holdsList);
  const [classes] = useClasses();
  const assignment = assignments?.get(assignmentId);
  const group = classOfAssignment(classes ?? [], assignmentId);
  const table = useMemo(() => tableOf(filed ?? [], assignment, group), [filed, assignment, group]);
  const [opened, setOpened] = useState<PupilLines | undefined>(undefined);
  const [removed, setRemoved] = useState<readonly Filed[]>([]);
  const asksForClass = useRef<boolean | undefined>(undefined);
  if (!filed || !assignments || !classes) return null;

  const sent = group?.assignments.find(({ id }) => id === assignmentId);
  const title = (assignment ?? sent ?? filed.at(-1)?.result)?.title;
  const heading = title === undefined ? results.title : title || untitled;
  const firstAt = Math.min(services.now().getTime(), ...filed.map(({ result }) => result.at));
  const back = group
    ? { href: `#/classes/${group.id}`, label: group.name }
    : { href: "#/results", label: results.title };

  // A table that is in no class is in no period either, so the choice comes first. It then stays where it is.
  asksForClass.current ??= !group;
  const classChoice = classes.length > 0 && title !== undefined && (
    <div class="one-line no-print">
      <Select<Class["id"] | undefined>
        label={classText.group}
        value={group?.id}
        options={[[undefined, classText.noClass], ...classes.map(({ id, name }) => [id, name] as const)]}
        onChange={(classId) =>
          sendToClass(vault, classId, { id: assignmentId, title, at: sent?.at ?? firstAt })
        }
      />
    </div>
  );

  async function remove(some: readonly Filed[]): Promise<void> {
    await removeFiled(vault, some);
    setRemoved((earlier) => [...earlier, ...some]);
  }

  return (
    <div class={table.columns.length > NARROW_TABLE ? "results wide" : "results"}>
      <Sheet title={heading} back={back}>
        <TaskStatus task={task} />
        <Unsaved keys={key} />
        <Inbox shownIds={[assignmentId]} />
        {asksForClass.current && classChoice}
        {removed.length > 0 && (
          <UndoRemoval
            count={removed.length}
            onUndo={() => restoreFiled(vault, removed).then(() => setRemoved([]))}
          />
        )}
        {group && <WaitingNames group={group} tables={[table]} onRemove={remove} />}
        {group && !task.gap && <Missing table={table} />}
        {filed.length === 0 && !task.gap && <p>{results.none}</p>}
        {filed.length > 0 && (
          <Card title={[group?.name, text.pupils(table.pupils.length)].filter(Boolean).join(" · ")}>
            <Grid table={table} hasClass={group !== undefined} onOpen={setOpened} />
            <p class="aside no-print">{text.editHelp}</p>
            <div class="row no-print">
              <Button onClick={() => print()}>{text.print}</Button>
              <Button
                onClick={() =>
                  download(`${results.title} - ${heading}.csv`, "text/csv", writeResultsCsv(table, language))
                }
              >
                {text.exportCsv}
              </Button>
              <ConfirmButton
                label={text.removeAll}
                question={text.confirmRemoveAll}
                onConfirm={() => remove(filed)}
              />
            </div>
          </Card>
        )}
        <HardWords table={table} title={heading} group={group} />
        {!asksForClass.current && classChoice}
        <p class="aside no-print">{results.caution}</p>
      </Sheet>
      {opened && (
        <PupilDialog
          own={opened}
          table={table}
          group={group}
          onRemove={remove}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}

function Missing({ table: { missing, pupils } }: { table: ResultTable }): JSX.Element | null {
  const text = useText(CLASSES_TEXT);
  if (missing.length === 0) return pupils.length > 1 ? <p class="good">{text.allIn}</p> : null;
  return (
    <p class="not-handed-in">
      <strong>{text.missing(missing.length)}</strong> {missing.map(({ name }) => name).join(", ")}
    </p>
  );
}
