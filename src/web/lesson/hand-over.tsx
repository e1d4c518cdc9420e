import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PupilResult } from "../../classroom/result.js";
import { loadOutbox, markGiven, OUTBOX_KEY } from "../../storage/outbox.js";
import { TABLET_TEXT } from "../../text/tablet.js";
import { usePage, useText } from "../context.js";
import { Unsaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";
import { ResultCodes, SaveResults } from "./hand-in.js";

interface Batch {
  readonly results: readonly PupilResult[];
  readonly isGiven: boolean;
}

/** The results that wait on this device, and the way to give them all to the teacher. */
export function WaitingResults(): JSX.Element {
  const text = useText(TABLET_TEXT);
  const [outbox, task] = useReading(loadOutbox, (key) => key === OUTBOX_KEY);
  // Fixed while it is shown, so that a result which arrives meanwhile is not taken for given.
  const [shown, setShown] = useState<Batch | undefined>(undefined);
  const batchOf = (isGiven: boolean): Batch => ({
    results: (outbox ?? []).filter((kept) => Boolean(kept.isGiven) === isGiven).map(({ result }) => result),
    isGiven,
  });
  const [waiting, given] = [batchOf(false), batchOf(true)];
  return (
    <div class="stack">
      <TaskStatus task={task} />
      <div class="row">
        {waiting.results.length > 0 ? (
          <Button kind="primary" onClick={() => setShown(waiting)}>
            {text.collect(waiting.results.length)}
          </Button>
        ) : (
          outbox && !task.gap && <p>{text.nothingWaiting}</p>
        )}
        <Unsaved keys={OUTBOX_KEY} />
        {given.results.length > 0 && (
          <Button kind="small" onClick={() => setShown(given)}>
            {text.collectAgain}
          </Button>
        )}
      </div>
      {shown && <HandOver {...shown} onClose={() => setShown(undefined)} />}
    </div>
  );
}

function HandOver({ results, isGiven, onClose }: Batch & { onClose: () => void }): JSX.Element {
  const { services, language } = usePage();
  const text = useText(TABLET_TEXT);
  const names = [...new Set(results.map(({ name }) => name))].join(", ");
  const moment = services.now().toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <Dialog title={text.results(results.length)} fillsScreen onClose={onClose}>
      <div class="hand-over">
        <ResultCodes results={results} />
        <div class="stack">
          <p>{text.handOverHelp}</p>
          <p class="aside">{names}</p>
          <div class="row">
            <SaveResults results={results} name={`${text.results(results.length)} - ${moment}`} />
            {!isGiven && (
              <Button onClick={() => markGiven(services.vault, results).then(onClose)}>
                {text.allReceived}
              </Button>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** Folded under the names, and absent from a device on which nobody has played. */
export function TeacherCorner({ isTablet }: { isTablet: boolean }): JSX.Element | null {
  const text = useText(TABLET_TEXT);
  const [outbox, { gap }] = useReading(loadOutbox, (key) => key === OUTBOX_KEY);
  if (!isTablet && !outbox?.length && !gap) return null;
  return (
    <details class="teacher-corner">
      <summary>{text.forTeacher}</summary>
      <WaitingResults />
      {/* A lesson's file has no other screen. */}
      {isTablet && location.hash && <a href="#/tablet">{text.manage}</a>}
    </details>
  );
}
