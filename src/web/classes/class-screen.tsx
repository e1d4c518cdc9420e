import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Class, Pupil } from "../../classroom/class.js";
import { CLASSES_KEY } from "../../storage/classes.js";
import { holdsResults } from "../../storage/register.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { useText } from "../context.js";
import { Inbox } from "../results/inbox.js";
import { Unsaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { ClassPeriod } from "./class-period.js";
import { ClassEditor, PupilEditor } from "./editors.js";
import { PeriodFields, usePeriod } from "./period.js";
import { PupilWords } from "./pupil-words.js";
import { TabletDialog } from "./tablet-dialog.js";
import { useClasses } from "./use-classes.js";
import "./classes.css";

/** « Qui sait quels mots ? », for a class or for one of its pupils. */
export function ClassScreen({ classId, pupilId }: { classId: string; pupilId?: string }): JSX.Element | null {
  const text = useText(CLASSES_TEXT);
  const results = useText(RESULTS_TEXT);
  const [classes, task] = useClasses();
  if (!classes) return null;
  const group = classes.find(({ id }) => id === classId);
  const pupil = group?.pupils.find(({ id }) => id === pupilId);
  if (group && pupil) return <OnePupil group={group} pupil={pupil} />;
  if (group && !pupilId) return <WholeClass group={group} />;
  return (
    <Sheet title={text.title} back={{ href: "#/results", label: results.title }}>
      {task.gap ? <TaskStatus task={task} /> : <p>{text.gone}</p>}
    </Sheet>
  );
}

/** More assignments than this need the whole screen. */
const NARROW_PERIOD = 5;

function WholeClass({ group }: { group: Class }): JSX.Element {
  const text = useText(CLASSES_TEXT);
  const results = useText(RESULTS_TEXT);
  const period = usePeriod(group);
  const [isSettingUp, setSettingUp] = useState(false);
  const isNew = group.assignments.length === 0;
  const setUp = (
    <Button kind={isNew ? "primary" : undefined} onClick={() => setSettingUp(true)}>
      {text.setUpTablet}
    </Button>
  );
  return (
    <div class={period.sent.length > NARROW_PERIOD ? "results wide" : "results"}>
      <Sheet title={group.name} back={{ href: "#/results", label: results.title }}>
        <Unsaved keys={(key) => key === CLASSES_KEY || holdsResults(key)} />
        {isNew ? (
          <section class="card">
            <p>{text.nothingSent}</p>
            <div class="row">
              {setUp}
              <a class="button" href="#/lists">
                {text.toLists}
              </a>
            </div>
          </section>
        ) : (
          <>
            <Inbox shownIds={period.sent.map(({ id }) => id)} />
            <ClassPeriod group={group} period={period} />
            <div class="row no-print">{setUp}</div>
          </>
        )}
        <ClassEditor group={group} isOpen={isNew} />
      </Sheet>
      {isSettingUp && <TabletDialog group={group} onClose={() => setSettingUp(false)} />}
    </div>
  );
}

function OnePupil({ group, pupil }: { group: Class; pupil: Pupil }): JSX.Element {
  const period = usePeriod(group);
  return (
    <div class="results">
      <Sheet title={pupil.name} back={{ href: `#/classes/${group.id}`, label: group.name }}>
        <Unsaved keys={CLASSES_KEY} />
        <TaskStatus task={period.task} />
        {group.assignments.length > 0 && <PeriodFields period={period} />}
        {period.tables && !period.task.gap && (
          <PupilWords group={group} pupil={pupil} tables={period.tables} />
        )}
        <PupilEditor group={group} pupil={pupil} />
      </Sheet>
    </div>
  );
}
