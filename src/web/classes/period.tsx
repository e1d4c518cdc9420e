import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Class, Sent } from "../../classroom/class.js";
import type { SentTable } from "../../classroom/period.js";
import { tableOf } from "../../classroom/table.js";
import { loadFiled, resultsKey } from "../../storage/register.js";
import { holdsList, loadAssignments } from "../../storage/saved-lists.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { describeDate } from "../../text/dates.js";
import { addDays, dayOf } from "../../words/days.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { useReading } from "../ui/use-stored.js";
import type { Task } from "../ui/use-task.js";

/** Both days are included. */
interface Days {
  readonly from: string;
  readonly to: string;
}

/** The assignments that went to a class between two days, with their results once they are read. */
export interface Period extends Days {
  readonly sent: readonly Sent[];
  readonly tables?: readonly SentTable[];
  readonly task: Omit<Task, "run">;
  /** The day of the class's first assignment. */
  readonly firstDay: string;
  choose(days: Partial<Days>): void;
}

/** From one holiday to the next. */
const USUAL_DAYS = 7 * 7;

/** By class, so that a pupil's page shows the period chosen on the class's. */
const chosenDays = new Map<string, Partial<Days>>();

export function usePeriod(group: Class): Period {
  const { now } = usePage().services;
  const [chosen, setChosen] = useState(chosenDays.get(group.id));
  useLayoutEffect(() => void chosenDays.set(group.id, chosen ?? {}), [chosen]);
  const today = dayOf(now());
  const days = group.assignments.map(({ at }) => dayOf(new Date(at)));
  const [firstDay = today] = days;
  const lastDay = days.at(-1) ?? today;
  const from = chosen?.from || (days.find((day) => day > addDays(lastDay, -USUAL_DAYS)) ?? today);
  const to = chosen?.to || ([lastDay, today].sort()[1] as string);
  const sent = group.assignments.filter(
    (_, place) => from <= (days[place] ?? "") && (days[place] ?? "") <= to,
  );
  const ids = sent.map(({ id }) => id);

  const [assignments] = useReading((vault) => loadAssignments(vault, ids), holdsList, [ids.join()]);
  const [piles, task] = useReading(
    async (vault) =>
      new Map(await Promise.all(ids.map(async (id) => [id, await loadFiled(vault, id)] as const))),
    (key) => ids.some((id) => resultsKey(id) === key),
    [ids.join()],
  );
  const tables = useMemo(() => {
    if (!assignments || !piles || !ids.every((id) => piles.has(id))) return undefined;
    return sent.map((one) => ({
      sent: one,
      table: tableOf(piles.get(one.id) ?? [], assignments.get(one.id), group),
    }));
  }, [assignments, piles, group, ids.join()]);
  const choose = (changes: Partial<Days>): void => setChosen({ ...chosen, ...changes });
  return { from, to, sent, tables, task, firstDay, choose };
}

export function PeriodFields({ period }: { period: Period }): JSX.Element {
  const { language } = usePage();
  const text = useText(CLASSES_TEXT);
  const { from, to, firstDay, choose } = period;
  const spell = (day: string): string => describeDate(Date.parse(`${day}T12:00`) || 0, language, "long");
  return (
    <>
      <div class="row period no-print">
        {(["from", "to"] as const).map((end) => (
          <label key={end}>
            {text[end]}
            <input
              type="date"
              value={period[end]}
              max="9999-12-31"
              // A date that is half typed has no value yet, and must not be replaced under the teacher's fingers.
              onChange={({ currentTarget: { value } }) => value && choose({ [end]: value })}
            />
          </label>
        ))}
        {from > firstDay && <Button onClick={() => choose({ from: firstDay })}>{text.everything}</Button>}
      </div>
      <p class="print-only">{text.period(spell(from), spell(to))}</p>
    </>
  );
}
