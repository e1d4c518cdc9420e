import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DEFAULT_LESSON_OPTIONS, type Lesson, toTitle } from "../../core/lesson.js";
import { classTable, type Pupil } from "../../share/results/table.js";
import { type Report, removeReports } from "../../storage/reports.js";
import { addList } from "../../storage/saved-lists.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { writeResultsCsv } from "../../text/results-csv.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { Button } from "../ui/button.js";
import { ConfirmButton, ConfirmDialog } from "../ui/dialog.js";
import { Card } from "../ui/sheet.js";
import { Grid } from "./grid.js";

interface ClassProps {
  readonly title: string;
  readonly reports: readonly Report[];
  /** Absent once its list is deleted. */
  readonly lesson?: Lesson;
  readonly onRemoved: () => void;
}

/** One lesson's results, and what a teacher does with them. */
export function ClassResults({ title, reports, lesson, onRemoved }: ClassProps): JSX.Element {
  const { services, language, announce } = usePage();
  const text = useText(RESULTS_TEXT);
  const table = useMemo(() => classTable(reports, lesson), [reports, lesson]);
  const [leaving, setLeaving] = useState<Pupil | undefined>(undefined);
  const remove = (some: readonly Report[]): Promise<void> =>
    removeReports(services.vault, some)
      .then(onRemoved)
      .then(() => announce(text.removed(some.length)));

  async function makeList(): Promise<void> {
    const id = services.randomId();
    await addList(services.vault, {
      id,
      title: toTitle(text.reviewTitle(title)),
      language: lesson?.language ?? language,
      entries: table.mostMissed.map(({ entry }) => entry),
      options: lesson?.options ?? DEFAULT_LESSON_OPTIONS,
    });
    location.assign(`#/lists/${id}`);
  }

  return (
    <>
      {table.mostMissed.length > 0 && (
        <Card title={text.mostMissed}>
          <div class="row most-missed">
            <ul class="chips">
              {table.mostMissed.map(({ item, name, missedBy, playedBy }) => (
                <li key={item}>
                  <strong>{name}</strong> <small>{text.missedShare(missedBy, playedBy)}</small>
                </li>
              ))}
            </ul>
            <Button kind="primary" onClick={makeList}>
              {text.makeList}
            </Button>
          </div>
        </Card>
      )}
      <Card title={text.pupils(table.pupils.length)}>
        <Grid table={table} onRemove={setLeaving} />
        <div class="row no-print">
          <Button onClick={() => print()}>{text.print}</Button>
          <Button
            onClick={() =>
              download(`${text.title} - ${title}.csv`, "text/csv", writeResultsCsv(table, language))
            }
          >
            {text.exportCsv}
          </Button>
          <ConfirmButton
            label={text.removeAll}
            question={text.confirmRemoveAll}
            onConfirm={() => remove(reports)}
          />
        </div>
      </Card>
      {leaving && (
        <ConfirmDialog
          label={text.remove}
          question={text.confirmRemovePupil(leaving.name)}
          onConfirm={() => remove(leaving.lines.map(({ report }) => report))}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </>
  );
}
