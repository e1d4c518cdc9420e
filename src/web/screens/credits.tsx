import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { CREDITS_TEXT } from "../../text/credits.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { useText } from "../context.js";
import { fetchFile } from "../platform/files.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

export function CreditsScreen(): JSX.Element {
  const text = useText(CREDITS_TEXT);
  const [isOpen, setOpen] = useState(false);
  return (
    <Sheet title={useText(MODES_TEXT).credits}>
      <p>{text.lead}</p>
      <Card>
        {text.sources.map((source) => (
          <Fragment key={source.title}>
            <h2>{source.title}</h2>
            <p>{source.text}</p>
          </Fragment>
        ))}
      </Card>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{text.licences}</summary>
        {isOpen && <Licences />}
      </details>
    </Sheet>
  );
}

/** A page in one file holds its notice, and a site has it beside the page. */
async function readNotice(): Promise<string> {
  return document.getElementById("notice")?.textContent ?? (await fetchFile("NOTICE.txt")).text();
}

function Licences(): JSX.Element {
  const [notice, task] = useLoaded(readNotice, []);
  return notice ? <pre lang="en">{notice}</pre> : <TaskStatus task={task} />;
}
