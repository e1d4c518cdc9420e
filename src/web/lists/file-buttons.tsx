import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { makeLessonFile, PLAYER_PATH, withMeta } from "../../share/html.js";
import { makePackage } from "../../share/scorm/package.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { LINK_TEXT } from "../../text/links.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { useText } from "../context.js";
import { fetchFile, readWordFile } from "../platform/files.js";
import { download } from "../platform/hand-over.js";
import { homeAddress } from "../platform/home.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { TaskStatus } from "../ui/task-status.js";
import { useTask } from "../ui/use-task.js";

interface FileProps {
  readonly lesson: Lesson;
  readonly kind?: "primary";
}

export function HtmlFileButton({ lesson, kind }: FileProps): JSX.Element {
  async function save(player: string): Promise<boolean> {
    const home = lesson.options.asksResults ? homeAddress() : undefined;
    const file = await makeLessonFile(
      home ? withMeta(player, "pendu-home", home) : player,
      lesson,
      readWordFile,
    );
    if (file.ok) download(`${lesson.title || "pendu"}.html`, "text/html", file.value);
    return file.ok;
  }
  return <SaveButton lesson={lesson} kind={kind} label={useText(TEACHER_TEXT).htmlFile} save={save} />;
}

export function ScormButton({ lesson }: FileProps): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const [isSaved, setSaved] = useState(false);
  async function save(player: string): Promise<boolean> {
    const file = await makePackage(player, lesson, readWordFile);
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
        </Dialog>
      )}
    </>
  );
}

interface SaveProps extends FileProps {
  readonly label: string;
  /** Makes the file from the player's page, and tells whether the lesson fitted. */
  readonly save: (player: string) => Promise<boolean>;
}

function SaveButton({ lesson, kind, label, save }: SaveProps): JSX.Element {
  const links = useText(LINK_TEXT);
  const task = useTask();
  const [isTooLarge, setTooLarge] = useState(false);
  const run = async (): Promise<void> =>
    setTooLarge(!(await save(await (await fetchFile(PLAYER_PATH)).text())));
  return (
    <>
      <Button kind={kind} isOff={lesson.entries.length === 0} onClick={() => task.run(run)}>
        {label}
      </Button>
      <TaskStatus task={task} />
      <Problem>{isTooLarge && links.listTooLarge}</Problem>
    </>
  );
}
