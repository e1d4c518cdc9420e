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

/** The latest intake of a screen, which is told at its top while the box is further down. */
export interface IntakeState {
  readonly intake?: Intake;
  show(intake: Intake | undefined): void;
}

/** `isShownHere` tells whether this screen has an assignment's results. For any other, the page moves to them. */
export function useIntake(isShownHere: (assignmentId: string) => boolean): IntakeState {
  const [intake, setIntake] = useState(takeCarried);
  function show(next: Intake | undefined): void {
    const isHere = !next || resultsOf(next).every(({ assignmentId }) => isShownHere(assignmentId));
    const address = (!isHere && addressFor(next)) || location.hash;
    if (next && address !== location.hash) {
      carry(next);
      location.assign(address);
    } else setIntake(next);
  }
  return { intake, show };
}

export function IntakeNews({ intake }: { intake?: Intake }): JSX.Element {
  const news = useRef<HTMLDivElement>(null);
  const areAllSaved = useIsSaved(holdsResults);
  useEffect(() => void (intake && news.current?.scrollIntoView({ block: "nearest" })), [intake]);
  // A refused write is tried again, and may since have gone through.
  const isSaved = intake?.isSaved || areAllSaved;
  return (
    <div ref={news} class="stack no-print news" aria-live="polite">
      {intake && <IntakeMessages intake={{ ...intake, isSaved }} />}
      {intake && intake.added.length + intake.replaced.length > 0 && <BackupOffer />}
    </div>
  );
}

/** Takes results in any form: links, files, photos, or codes shown to the camera. */
export function Inbox({ intake, show }: IntakeState): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(RESULTS_TEXT);
  const task = useTask();
  const [pasted, setPasted] = useState(intake?.leftOver ?? "");
  const [isScanning, setScanning] = useState(false);
  const takeFiles = (files: readonly File[]): void =>
    task.run(async () => show({ ...(await takeIn(vault, files)), leftOver: pasted }));
  useDroppedFiles(takeFiles);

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
        class="card no-print"
        submit={text.add}
        onSubmit={() => task.run(takePasted)}
        actions={
          <>
            <Button onClick={() => setScanning(true)}>{text.scan}</Button>
            <FileButton label={text.chooseFiles} multiple onFile={(...files) => takeFiles(files)} />
          </>
        }
      >
        <h2>{text.bringIn}</h2>
        <label class="field">
          {text.paste}
          <textarea
            rows={2}
            spellcheck={false}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
            onPaste={takeScreenshot}
          />
        </label>
        <p class="aside">{text.dropHelp}</p>
        <TaskStatus task={task} />
      </Form>
      {isScanning && <CameraDialog onClose={endScan} />}
    </>
  );
}
