import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { isLocal, linkTo } from "../../share/address.js";
import { makeLessonFile, PLAYER_PATH } from "../../share/html.js";
import { makeFragment } from "../../share/link.js";
import { qrCode } from "../../share/qr.js";
import { LINK_TEXT } from "../../text/links.js";
import { PAGE_TEXT } from "../../text/page.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { fetchFile, readWordFile } from "../platform/files.js";
import { copy, download } from "../platform/hand-over.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { TaskStatus } from "../ui/task-status.js";
import { useTask } from "../ui/use-task.js";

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
  const { announce } = usePage();
  const text = useText(TEACHER_TEXT);
  const links = useText(LINK_TEXT);
  const page = useText(PAGE_TEXT);
  const code = useMemo(() => qrCode(link), [link]);
  const [message, setMessage] = useState("");

  async function copyLink(): Promise<void> {
    const sentence = (await copy(link)) ? page.copied : page.copyByHand;
    setMessage(sentence);
    announce(sentence);
  }

  return (
    <div class="handout">
      {code && <QrCode rows={code} label={text.qrCode} />}
      <div class="stack">
        <Problem>{isLocal(link) && links.localOnly}</Problem>
        <Problem>{!code && links.tooLongForQr}</Problem>
        <label class="field">
          {text.link}
          <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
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

function QrCode({ rows, label }: { rows: readonly boolean[][]; label: string }): JSX.Element {
  const modules = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="white" />
      <path d={modules.join("")} fill="black" />
    </svg>
  );
}

export function HtmlFileButton({ lesson, kind }: { lesson: Lesson; kind?: "primary" }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const links = useText(LINK_TEXT);
  const task = useTask();
  const [isTooLarge, setTooLarge] = useState(false);

  async function save(): Promise<void> {
    const file = await makeLessonFile(await (await fetchFile(PLAYER_PATH)).text(), lesson, readWordFile);
    setTooLarge(!file.ok);
    if (file.ok) download(`${lesson.title || "pendu"}.html`, "text/html", file.value);
  }

  return (
    <>
      <Button kind={kind} isOff={lesson.entries.length === 0} onClick={() => task.run(save)}>
        {text.htmlFile}
      </Button>
      <TaskStatus task={task} />
      <Problem>{isTooLarge && links.listTooLarge}</Problem>
    </>
  );
}
