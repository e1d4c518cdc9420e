import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isFinished, type PupilResult } from "../../classroom/result.js";
import { linkTo } from "../../share/address.js";
import { qrCode } from "../../share/qr.js";
import { makeResultFragment, makeRun } from "../../share/results/link.js";
import { OUTBOX_KEY } from "../../storage/outbox.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { homeAddress } from "../platform/home.js";
import { useIsSaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/fields.js";
import { Heading } from "../ui/heading.js";
import { LinkField, useCopy } from "../ui/link-field.js";
import { QrCode } from "../ui/qr-code.js";

/** With no address to lead to, a link is a code that the teacher pastes. */
function useLinkOf(): (fragment: string) => string {
  const address = homeAddress(usePage().settings) ?? "pendu";
  return (fragment) => linkTo(address, fragment);
}

/** A link for each result, so that the file has no limit and one damaged line spoils no other. */
export function SaveResults({
  results,
  name,
}: {
  results: readonly PupilResult[];
  name: string;
}): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const linkOf = useLinkOf();
  function save(): void {
    const fragments = results.map((result) => makeResultFragment([result]));
    const links = fragments.flatMap((fragment) => (fragment.ok ? linkOf(fragment.value) : []));
    download(`${name}.txt`, "text/plain", `${name}\n${text.fileHelp}\n\n${links.join("\n\n")}\n`);
  }
  return <Button onClick={save}>{text.saveFile}</Button>;
}

/** The QR codes that carry these results, one at a time. */
export function ResultCodes({ results }: { results: readonly PupilResult[] }): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const linkOf = useLinkOf();
  const [steps, setSteps] = useState(0);
  const run = useMemo(() => makeRun(results), [results]);
  const fragments = run.ok ? run.value : [];
  const place = steps % fragments.length;
  const code = useMemo(() => run.ok && qrCode(linkOf(fragments[place] ?? "")), [run, place]);
  return (
    <div class="codes">
      {code ? <QrCode rows={code} label={text.qrCode} /> : <p class="aside">{text.tooLongForCode}</p>}
      {fragments.length > 1 && (
        <div class="row">
          <p aria-live="polite">{text.codePlace(place + 1, fragments.length)}</p>
          <Button kind="primary" onClick={() => setSteps(steps + 1)}>
            {text.nextCode}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The ways for one pupil to give their result to the teacher, finished or not. */
export function HandIn({ result, onBack }: { result: PupilResult; onBack: () => void }): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const linkOf = useLinkOf();
  const results = useMemo(() => [result], [result.id, result.marks.length]);
  const fragment = useMemo(() => makeResultFragment(results), [results]);
  const link = fragment.ok ? linkOf(fragment.value) : "";
  const [copyLink, message] = useCopy(link);
  return (
    <div class="sheet summary">
      <Heading title={text.handIn} />
      {!isFinished(result) && <p class="hint">{text.unfinished(result.marks.length, result.left.length)}</p>}
      {link ? (
        <div class="card">
          <div class="hand-in">
            <div class="stack">
              <p>{link.startsWith("http") ? text.handInHelp : text.handInCodeHelp}</p>
              <div class="row">
                <Button kind="primary" onClick={copyLink}>
                  {text.copyLink}
                </Button>
                <SaveResults
                  results={results}
                  name={[result.name, result.title].filter(Boolean).join(" - ")}
                />
              </div>
              {message && <p class="hint">{message}</p>}
              <LinkField label={text.resultLink} link={link} />
            </div>
            <ResultCodes results={results} />
          </div>
        </div>
      ) : (
        <Problem>{text.tooLarge}</Problem>
      )}
      <div class="row">
        <Button onClick={onBack}>{isFinished(result) ? text.backToSummary : text.backToLesson}</Button>
      </div>
    </div>
  );
}

export function KeptNote(): JSX.Element {
  const text = useText(PUPIL_TEXT);
  return useIsSaved(OUTBOX_KEY) ? <p class="aside">{text.kept}</p> : <Problem>{text.notKept}</Problem>;
}
