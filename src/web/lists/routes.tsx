import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toLesson } from "../../classroom/assignment.js";
import { planOf } from "../../classroom/hand-out.js";
import type { List } from "../../classroom/list.js";
import { determinerMender } from "../../storage/entry-upgrade.js";
import { loadDrafts } from "../../storage/list-work.js";
import { changeList, handOut, listKey, loadList } from "../../storage/saved-lists.js";
import type { Vault } from "../../storage/vault.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { PageLesson } from "../lesson/page-lesson.js";
import { readWordFile } from "../platform/files.js";
import { watchOtherTabs } from "../platform/stores.js";
import { Teams } from "../teams/teams.js";
import { Problem } from "../ui/fields.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";
import { Editor } from "./editor.js";
import { Prepare } from "./prepare.js";
import { recallSource } from "./reader.js";
import { Shelf } from "./shelf.js";
import "../styles/classroom.css";

/** `#/lists`, `#/lists/new`, `#/lists/ID`, and under it `play`, `teams` and `match`. */
export function ListRoutes({ fragment }: { fragment: string }): JSX.Element {
  const [, , id, action] = fragment.split("/");
  if (id === "new") return <Prepare />;
  return id ? <OneList id={id} action={action} /> : <Shelf />;
}

async function openList(vault: Vault, id: string): Promise<List | undefined> {
  // A list made where storage is blocked lasts as long as the page. Any other must be read, or the screen says why not.
  const list = (await loadList(vault.tolerant(), id)) ?? (await loadList(vault, id));
  if (!list) return undefined;
  const mend = await determinerMender(readWordFile, list.language, list.entries);
  if (list.entries.every((entry) => mend(entry) === entry)) return list;
  return (await changeList(vault, id, (latest) => ({ ...latest, entries: latest.entries.map(mend) }))).value;
}

function OneList({ id, action }: { id: string; action?: string }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(TEACHER_TEXT);
  const [isRemoved, setRemoved] = useState(false);
  const [comebacks, setComebacks] = useState(0);
  const [found, task] = useLoaded(async () => {
    const list = await openList(vault, id);
    const plan = list && action ? planOf(list) : undefined;
    // With no word to play, or a question for the teacher, the editor opens instead.
    if (plan?.assignment.words.length && !plan.orCorrection) {
      await handOut(vault, id, plan.assignment);
      return { lesson: toLesson(plan.assignment) };
    }
    if (plan) location.replace(`#/lists/${id}`);
    // The list opens even if its file cannot be read again, as when the reader fails to download.
    const source = list && (await recallSource(vault, id).catch(() => undefined));
    return { list, source, drafts: await loadDrafts(vault.tolerant(), id) };
  }, [id, comebacks]);
  // Another tab may undo the deletion.
  useEffect(() => {
    if (!isRemoved) return undefined;
    return watchOtherTabs((key) => {
      if (key !== listKey(id)) return;
      setRemoved(false);
      setComebacks((count) => count + 1);
    });
  }, [isRemoved]);
  if (!found) return <TaskStatus task={task} />;
  if (found.lesson && action !== "play")
    return <Teams lesson={found.lesson} listId={id} isMatch={action === "match"} />;
  if (found.lesson) return <PageLesson lesson={found.lesson} listId={id} />;
  if (found.list && !isRemoved) {
    const { list, drafts, source } = found;
    return <Editor saved={list} savedDrafts={drafts} source={source} onRemoved={() => setRemoved(true)} />;
  }
  return (
    <Sheet title={text.title} back={{ href: "#/lists", label: text.title }}>
      <Problem>{text.missing}</Problem>
    </Sheet>
  );
}
