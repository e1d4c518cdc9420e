import { gunzipSync, strFromU8 } from "fflate";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { isPlayer, makeLessonFile, playerPath } from "../../share/html.js";
import { makePackage } from "../../share/scorm/package.js";
import { HOSTING_TEXT } from "../../text/hosting.js";
import { LINK_TEXT } from "../../text/links.js";
import { PLATFORM_TEXT } from "../../text/platform.js";
import { usePage, useText } from "../context.js";
import { fetchFile, isSingleFile, readWordFile } from "../platform/files.js";
import { download } from "../platform/hand-over.js";
import { homeAddress } from "../platform/home.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { TaskStatus } from "../ui/task-status.js";
import { useTask } from "../ui/use-task.js";

/** A Wi-Fi portal answers any request with its own page, which counts here as a failed download. */
async function fetchPlayer(path: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetchFile(path)).arrayBuffer());
  const page = strFromU8(isSingleFile() ? gunzipSync(bytes) : bytes);
  if (!isPlayer(page)) throw new Error(`${path}: another page came in its place`);
  return page;
}

export function HtmlFileButton({ lesson }: { lesson: Lesson }): JSX.Element {
  const { settings, language } = usePage();
  const text = useText(HOSTING_TEXT);
  const [isSaved, setSaved] = useState(false);
  async function save(): Promise<boolean> {
    const player = await fetchPlayer(playerPath("lesson", language));
    const file = await makeLessonFile(player, lesson, readWordFile, homeAddress(settings));
    if (file.ok) download(`${lesson.title || "pendu"}.html`, "text/html", file.value);
    setSaved(file.ok);
    return file.ok;
  }
  return (
    <>
      <SaveButton lesson={lesson} label={text.htmlFile} save={save} />
      {isSaved && <p class="aside">{text.htmlSaved}</p>}
    </>
  );
}

export function ScormButton({ lesson }: { lesson: Lesson }): JSX.Element {
  const { language } = usePage();
  const text = useText(HOSTING_TEXT);
  const { setUp } = useText(PLATFORM_TEXT);
  const [isSaved, setSaved] = useState(false);
  async function save(): Promise<boolean> {
    const file = await makePackage(await fetchPlayer(playerPath("scorm", language)), lesson, readWordFile);
    if (file.ok) download(`${lesson.title || "pendu"}.zip`, "application/zip", file.value);
    setSaved(file.ok);
    return file.ok;
  }
  return (
    <>
      <SaveButton lesson={lesson} label={text.scorm} save={save} />
      {isSaved && (
        <Dialog title={text.scorm} onClose={() => setSaved(false)}>
          <p>{text.scormSaved}</p>
          <p>{setUp}</p>
        </Dialog>
      )}
    </>
  );
}

interface SaveProps {
  readonly lesson: Lesson;
  readonly label: string;
  /** Makes the file, and tells whether the lesson fitted. */
  readonly save: () => Promise<boolean>;
}

function SaveButton({ lesson, label, save }: SaveProps): JSX.Element {
  const links = useText(LINK_TEXT);
  const task = useTask();
  const [isTooLarge, setTooLarge] = useState(false);
  const run = async (): Promise<void> => setTooLarge(!(await save()));
  return (
    <>
      <Button isOff={lesson.entries.length === 0} onClick={() => task.run(run)}>
        {label}
      </Button>
      <TaskStatus task={task} />
      <Problem>{isTooLarge && links.listTooLarge}</Problem>
    </>
  );
}
