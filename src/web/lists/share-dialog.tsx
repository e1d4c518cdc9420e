import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { isLocal, linkTo } from "../../share/address.js";
import { makeFragment } from "../../share/link.js";
import { qrCode } from "../../share/qr.js";
import { LINK_TEXT } from "../../text/links.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { LinkField, useCopy } from "../ui/link-field.js";
import { QrCode } from "../ui/qr-code.js";
import { HtmlFileButton } from "./file-buttons.js";

/** The link and its QR code, over the whole screen: it is projected, and must hide the words behind it. */
export function ShareDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const links = useText(LINK_TEXT);
  const fragment = useMemo(() => makeFragment(lesson), [lesson]);
  return (
    <Dialog title={lesson.title || text.link} fillsScreen onClose={onClose}>
      {fragment.ok ? (
        <Handout lesson={lesson} link={linkTo(location.href, fragment.value)} />
      ) : (
        <Problem>{links.listTooLarge}</Problem>
      )}
    </Dialog>
  );
}

function Handout({ lesson, link }: { lesson: Lesson; link: string }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const links = useText(LINK_TEXT);
  const code = useMemo(() => qrCode(link), [link]);
  const [copyLink, message] = useCopy(link);

  return (
    <div class="handout">
      {code && <QrCode rows={code} label={text.qrCode} />}
      <div class="stack">
        <Problem>{isLocal(link) && links.localOnly}</Problem>
        <Problem>{!code && links.tooLongForQr}</Problem>
        <LinkField label={text.link} link={link} />
        <div class="row">
          <Button kind={isLocal(link) ? undefined : "primary"} onClick={copyLink}>
            {text.copyLink}
          </Button>
          <HtmlFileButton lesson={lesson} kind={isLocal(link) ? "primary" : undefined} />
        </div>
        {message && <p class="hint">{message}</p>}
        <p class="aside">{links.notEncrypted}</p>
      </div>
    </div>
  );
}
