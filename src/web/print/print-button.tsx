import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { PRINT_TEXT } from "../../text/print.js";
import { useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { TaskStatus } from "../ui/task-status.js";
import { loadCode, useLoaded } from "../ui/use-task.js";
import "./print.css";

interface PrintProps {
  readonly lesson: Lesson;
  /** The link that is handed out, where the page has an address. */
  readonly link?: string;
}

/**
 * Makes the sheet what this page prints, until the function that it gives is called. An iPad does not reliably print
 * a frame or a new window, so the sheet goes in the page itself, in a shadow tree that keeps the two styles apart.
 */
function putOnPaper(html: string): () => void {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const host = document.createElement("div");
  host.className = "on-paper";
  host.lang = sheet.documentElement.lang;
  host.attachShadow({ mode: "open" }).append(...sheet.body.children);
  // A shadow tree cannot declare a font or the size of the paper.
  host.append(...sheet.head.querySelectorAll("style"));
  document.body.append(host);
  document.documentElement.classList.add("prints-sheet");
  // A browser loads no font for what is not shown, and would print before it had.
  void document.fonts.load('1em "Andika Sheet"');
  return () => {
    host.remove();
    document.documentElement.classList.remove("prints-sheet");
  };
}

function PrintDialog({ lesson, link, onClose }: PrintProps & { onClose: () => void }): JSX.Element {
  const text = useText(PRINT_TEXT);
  const [sheet, task] = useLoaded(async () => {
    const { makeSheet } = await loadCode(() => import("../../share/print/sheet.js"));
    return makeSheet(lesson, text.sheet, readWordFile, link);
  }, [lesson, link, text]);
  useLayoutEffect(() => sheet && putOnPaper(sheet.html), [sheet]);
  return (
    <Dialog title={text.print} onClose={onClose}>
      <div class="print-preview">{sheet && <iframe title={text.preview} srcdoc={sheet.html} />}</div>
      <TaskStatus task={task} />
      <p>
        {text.about} {sheet?.isLinkTooLong && text.noCode}
      </p>
      <Button kind="primary" isOff={!sheet} onClick={() => print()}>
        {text.printNow}
      </Button>
    </Dialog>
  );
}

/** Shows the lesson's sheet, ready to print. */
export function PrintButton({ lesson, link }: PrintProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button isOff={lesson.entries.length === 0} onClick={() => setOpen(true)}>
        {useText(PRINT_TEXT).print}
      </Button>
      {isOpen && <PrintDialog lesson={lesson} link={link} onClose={() => setOpen(false)} />}
    </>
  );
}
