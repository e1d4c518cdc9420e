import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Run, readCode } from "../../share/results/link.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { FileButton, Problem } from "../ui/fields.js";
import { type Intake, sumOf, takeIn } from "./intake.js";
import { IntakeMessages } from "./intake-messages.js";
import { codeInPicture, watchCamera } from "./scanner.js";

/** A longer run would not be shown code by code. Its results are filed all the same. */
const LONGEST_RUN = 200;

/** One code that was seen. It has no intake if it holds no result. */
interface Sighting {
  readonly code: string;
  readonly intake?: Intake;
  readonly run?: Run;
}

function isFiled({ intake }: Sighting): boolean {
  return intake?.isSaved === true && intake.unreadable.length === 0;
}

/** The codes of a run that are still to be filed. */
function placesLeft({ id, total }: Run, sightings: readonly Sighting[]): number[] {
  const read = new Set(sightings.filter(isFiled).map(({ run }) => run?.id === id && run.place));
  return Array.from({ length: total }, (_, index) => index + 1).filter((place) => !read.has(place));
}

/** Reads codes one after another. Each is filed as soon as it is seen, so that closing at any time loses none. */
export function CameraDialog({ onClose }: { onClose: (intake?: Intake) => void }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(RESULTS_TEXT);
  const video = useRef<HTMLVideoElement>(null);
  const seen = useRef(new Set<string>());
  const [sightings, setSightings] = useState<readonly Sighting[]>([]);
  const [hasCamera, setHasCamera] = useState(true);
  const [blankPicture, setBlankPicture] = useState("");

  async function take(code: string): Promise<void> {
    // The camera sees the same code many times a second.
    if (!code || seen.current.has(code)) return;
    seen.current.add(code);
    const read = readCode(code);
    const intake = read && (await takeIn(vault, [code]));
    const run = read?.ok && (read.value.run?.total ?? 0) <= LONGEST_RUN ? read.value.run : undefined;
    setSightings((earlier) => [{ code, intake, run }, ...earlier]);
  }

  async function takePicture(picture: File): Promise<void> {
    const code = await codeInPicture(picture);
    setBlankPicture(code ? "" : picture.name);
    await take(code ?? "");
  }

  useEffect(() => {
    const closing = new AbortController();
    watchCamera(video.current as HTMLVideoElement, take, closing.signal).catch(() => setHasCamera(false));
    return () => closing.abort();
  }, []);

  const intakes = sightings.flatMap(({ intake }) => intake ?? []).reverse();
  const close = (): void => onClose(intakes.length > 0 ? sumOf(intakes) : undefined);
  const [latest] = sightings;
  const lastRun = sightings.find(({ intake }) => intake)?.run;
  const left = lastRun && placesLeft(lastRun, sightings);
  return (
    <Dialog title={text.scan} fillsScreen onClose={close}>
      <div class="scan">
        <div class="viewfinder" hidden={!hasCamera}>
          <video ref={video} muted aria-label={text.camera} />
          {latest && (
            <span key={latest.code} class={isFiled(latest) ? "flash" : "flash refused"} aria-hidden="true">
              {isFiled(latest) ? "✓" : "✗"}
            </span>
          )}
        </div>
        <div class="stack">
          {hasCamera ? <p>{text.scanHelp}</p> : <Problem>{text.noCamera}</Problem>}
          <div class="row">
            <Button kind="primary" onClick={close}>
              {text.done}
            </Button>
            {!hasCamera && <FileButton label={text.readPhoto} onFile={takePicture} />}
          </div>
          <Problem>{blankPicture && text.noCode(blankPicture)}</Problem>
          <div class="stack" aria-live="polite">
            {left && <p class="lead">{left.length > 0 ? text.codesLeft(left.join(", ")) : text.runRead}</p>}
            <ol class="sightings">
              {sightings.map((sighting) => (
                <Sign key={sighting.code} sighting={sighting} />
              ))}
            </ol>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function Sign({ sighting }: { sighting: Sighting }): JSX.Element {
  const text = useText(RESULTS_TEXT);
  const { intake, run } = sighting;
  return (
    <li>
      <strong class={isFiled(sighting) ? "good" : "bad"}>
        {isFiled(sighting) ? "✓" : "✗"} {run && text.code(run.place, run.total)}
      </strong>
      {intake ? <IntakeMessages intake={intake} /> : <p>{text.otherCode}</p>}
    </li>
  );
}
