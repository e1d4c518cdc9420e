import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { linkTo } from "../../share/address.js";
import { qrCode } from "../../share/qr.js";
import { makeReportFragment } from "../../share/results/link.js";
import type { Report } from "../../storage/reports.js";
import { PAGE_TEXT } from "../../text/page.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { homeAddress } from "../platform/home.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { LinkField, useCopy } from "../ui/link-field.js";
import { QrCode } from "../ui/qr-code.js";
import { Card } from "../ui/sheet.js";

interface HandInProps {
  readonly report: Report;
  /** Whether it is already in the teacher's table, on this device. */
  readonly isFiled: boolean;
  /** For this pupil again, or with no name for the next one. */
  readonly onRestart: (name?: string) => void;
}

/** The ways to give a result to the teacher, and to move on. Moving on asks first while it could be lost. */
export function HandIn({ report, isFiled, onRestart }: HandInProps): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const page = useText(PAGE_TEXT);
  const [isTaken, setTaken] = useState(false);
  const leave = (label: string, name?: string): JSX.Element =>
    isFiled || isTaken ? (
      <Button kind={isFiled && !name ? "primary" : undefined} onClick={() => onRestart(name)}>
        {label}
      </Button>
    ) : (
      <ConfirmButton label={label} question={text.confirmNotHandedIn} onConfirm={() => onRestart(name)} />
    );
  return (
    <>
      {isFiled ? <p class="hint">{text.filed}</p> : <Ways report={report} onTaken={() => setTaken(true)} />}
      <div class="row">
        {leave(text.nextPupil)}
        {leave(page.replayAll, report.pupil)}
      </div>
    </>
  );
}

function Ways({ report, onTaken }: { report: Report; onTaken: () => void }): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const fragment = useMemo(() => makeReportFragment(report), [report.id]);
  // With no address to lead to, it is a code that the teacher pastes.
  const link = fragment.ok ? linkTo(homeAddress() ?? "pendu", fragment.value) : "";
  const code = useMemo(() => qrCode(link), [link]);
  const name = [report.pupil, report.title].filter(Boolean).join(" - ");
  const [copyLink, message] = useCopy(link);

  function save(): void {
    download(`${name}.txt`, "text/plain", `${name}\n${text.fileHelp}\n\n${link}\n`);
    onTaken();
  }

  if (!link) return <Problem>{text.tooLarge}</Problem>;
  return (
    <Card title={text.handIn}>
      <div class="hand-in">
        <div class="stack">
          <p>{homeAddress() ? text.handInHelp : text.handInCodeHelp}</p>
          <div class="row">
            <Button kind="primary" onClick={copyLink}>
              {text.copyLink}
            </Button>
            <Button onClick={save}>{text.saveFile}</Button>
          </div>
          {message && <p class="hint">{message}</p>}
          <LinkField label={text.resultLink} link={link} />
        </div>
        {code && <QrCode rows={code} label={text.qrCode} />}
      </div>
    </Card>
  );
}
