import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Class } from "../../classroom/class.js";
import type { Filed } from "../../classroom/filed.js";
import { type ClassWord, classWords, followClass } from "../../classroom/period.js";
import { VERDICTS } from "../../classroom/table.js";
import { removeFiled, restoreFiled } from "../../storage/register.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { writePeriodCsv, writeWordsCsv } from "../../text/results-csv.js";
import { describeMisspellings } from "../../text/results-describe.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { MISSPELLINGS_SHOWN } from "../results/hard-words.js";
import { ScrollingTable } from "../results/scrolling-table.js";
import { UndoRemoval } from "../results/undo-removal.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { type Period, PeriodFields } from "./period.js";
import { PeriodGrid } from "./period-grid.js";
import { Revision } from "./revision.js";
import { WaitingNames } from "./waiting-names.js";

/** A whole class over a period: pupils by assignments, what to revise, and each word. */
export function ClassPeriod({ group, period }: { group: Class; period: Period }): JSX.Element {
  const { services, language } = usePage();
  const text = useText(CLASSES_TEXT);
  const tableText = useText(TABLE_TEXT);
  const { tables, task } = period;
  const pupils = useMemo(() => followClass(group, tables ?? []), [tables]);
  const words = useMemo(() => classWords(pupils), [pupils]);
  const [removed, setRemoved] = useState<readonly Filed[]>([]);
  const save = (name: string, csv: string): void =>
    download(`${group.name} - ${name} - ${period.from} - ${period.to}.csv`, "text/csv", csv);

  async function remove(some: readonly Filed[]): Promise<void> {
    await removeFiled(services.vault, some);
    setRemoved((earlier) => [...earlier, ...some]);
  }

  const undo = (): unknown => restoreFiled(services.vault, removed).then(() => setRemoved([]));
  return (
    <>
      <TaskStatus task={task} />
      {removed.length > 0 && <UndoRemoval count={removed.length} onUndo={undo} />}
      <WaitingNames group={group} tables={tables?.map(({ table }) => table) ?? []} onRemove={remove} />
      <Card title={text.whoKnows}>
        <PeriodFields period={period} />
        {tables?.length === 0 && <p>{text.nothingInPeriod}</p>}
        {tables && tables.length > 0 && (
          <>
            <PeriodGrid classId={group.id} pupils={pupils} tables={tables} />
            <div class="row no-print">
              <Button onClick={() => print()}>{tableText.print}</Button>
              <Button onClick={() => save(text.lessons, writePeriodCsv(pupils, tables, language))}>
                {tableText.exportCsv}
              </Button>
              <Button onClick={() => save(text.wordByWord, writeWordsCsv(pupils, language))}>
                {text.exportWords}
              </Button>
            </div>
          </>
        )}
      </Card>
      <Revision group={group} pupils={pupils} words={words} />
      {words.length > 0 && <WordByWord words={words} />}
    </>
  );
}

/** Drawn only once it is unfolded: a year has hundreds of words. */
function WordByWord({ words }: { words: readonly ClassWord[] }): JSX.Element {
  const text = useText(CLASSES_TEXT);
  const { sums } = useText(TABLE_TEXT);
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class={isOpen ? "card" : "card no-print"}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{text.wordByWord}</summary>
      {isOpen && (
        <ScrollingTable class="word-grid" label={text.wordByWord}>
          <thead>
            <tr>
              {[text.word, ...VERDICTS.map((verdict) => sums[verdict]), text.written, text.toReviseFor].map(
                (heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {words.map(({ key, name, tally, misspellings, troubledNames }) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                {VERDICTS.map((verdict) => (
                  <td key={verdict}>{tally[verdict]}</td>
                ))}
                <td class="prose">{describeMisspellings(misspellings.slice(0, MISSPELLINGS_SHOWN))}</td>
                <td class="prose">{troubledNames.join(", ")}</td>
              </tr>
            ))}
          </tbody>
        </ScrollingTable>
      )}
    </details>
  );
}
