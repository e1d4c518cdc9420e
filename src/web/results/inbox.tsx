import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { holdsResults } from "../../storage/register.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { useDroppedFiles } from "../platform/dropped-files.js";
import { BackupOffer } from "../storage/backup-offer.js";
import { useIsSaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { FileButton, Form } from "../ui/fields.js";
import { TaskStatus } from "../ui/task-status.js";
import { useTask } from "../ui/use-task.js";
import { CameraDialog } from "./camera.js";
import { addressFor, carry, type Intake, resultsOf, takeCarried, takeIn } from "./intake.js";
import { IntakeMessages } from "./intake-messages.js";

/**
 * Takes results in any form: links, files, photos, or codes shown to the camera.
 * `shownIds` are the assignments that this screen has. For a result of any other, the page moves to its table.
 */
export function Inbox({ shownIds }: { shownIds: readonly string[] }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(RESULTS_TEXT);
  const task = useTask();
  const [intake, setIntake] = useState(takeCarried);
  const [pasted, setPasted] = useState(intake?.leftOver ?? "");
  const [isScanning, setScanning] = useState(false);
  const takeFiles = (files: readonly File[]): void =>
    task.run(async () => show({ ...(await takeIn(vault, files)), leftOver: pasted }));
  useDroppedFiles(takeFiles);

  function show(next: Intake): void {
    const isHere = resultsOf(next).every(({ assignmentId }) => shownIds.includes(assignmentId));
    const address = (!isHere && addressFor(next)) || location.hash;
    if (address === location.hash) setIntake(next);
    else {
      carry(next);
      location.assign(address);
    }
  }

  async function takePasted(): Promise<void> {
    const taken = await takeIn(vault, [pasted]);
    if (taken.leftOver === undefined) setPasted((now) => (now === pasted ? "" : now));
    show(taken);
  }

  function takeScreenshot(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData ?? {};
    if (files?.length && !types?.includes("text/plain")) takeFiles([...files]);
  }

  function endScan(scanned?: Intake): void {
    setScanning(false);
    if (scanned) show({ ...scanned, leftOver: pasted });
  }

  return (
    <>
      <Form
        class="card inbox no-print"
        submit={text.add}
        onSubmit={() => task.run(takePasted)}
        actions={
          <>
            <Button onClick={() => setScanning(true)}>{text.scan}</Button>
            <FileButton label={text.chooseFiles} multiple onFile={(...files) => takeFiles(files)} />
          </>
        }
      >
        <label class="field">
          {text.paste}
          <textarea
            rows={1}
            spellcheck={false}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
            onPaste={takeScreenshot}
          />
        </label>
      </Form>
      <TaskStatus task={task} />
      <News intake={intake} />
      {isScanning && <CameraDialog onClose={endScan} />}
    </>
  );
}

function News({ intake }: { intake?: Intake }): JSX.Element {
  const news = useRef<HTMLDivElement>(null);
  const areAllSaved = useIsSaved(holdsResults);
  // Files may be dropped far down the page.
  useEffect(() => void (intake && news.current?.scrollIntoView({ block: "nearest" })), [intake]);
  // A refused write is tried again, and may since have gone through.
  const isSaved = intake?.isSaved || areAllSaved;
  return (
    <div ref={news} class="stack no-print intake-news" aria-live="polite">
      {intake && <IntakeMessages intake={{ ...intake, isSaved }} />}
      {intake && intake.added.length + intake.replaced.length > 0 && <BackupOffer />}
    </div>
  );
}
