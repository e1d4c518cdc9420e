import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { lessonOf, loadList, type SavedList } from "../../storage/saved-lists.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { LessonGame } from "../game/lesson.js";
import { watchOtherTabs } from "../platform/stores.js";
import { Problem } from "../ui/fields.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";
import { Editor } from "./editor.js";
import { Shelf } from "./shelf.js";

/** `#/lists`, `#/lists/ID` and `#/lists/ID/play`. */
export function ListRoutes({ fragment }: { fragment: string }): JSX.Element {
  const [, , id, action] = fragment.split("/");
  return id ? <OneList id={id} isPlaying={action === "play"} /> : <Shelf />;
}

function OneList({ id, isPlaying }: { id: string; isPlaying: boolean }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(TEACHER_TEXT);
  // An editor left open on an old copy would save it over what another tab has done.
  const [changes, setChanges] = useState(0);
  useEffect(
    () => watchOtherTabs((key) => key.includes(id) && !isPlaying && setChanges((count) => count + 1)),
    [id, isPlaying],
  );
  const [found, task] = useLoaded(async () => ({ list: await loadList(vault, id) }), [id, changes]);
  if (!found) return <TaskStatus task={task} />;
  if (found.list) return isPlaying ? <Play list={found.list} /> : <Editor saved={found.list} />;
  return (
    <Sheet title={text.title} back={{ href: "#/lists", label: text.title }}>
      <Problem>{text.missing}</Problem>
    </Sheet>
  );
}

function Play({ list }: { list: SavedList }): JSX.Element {
  const lesson = useMemo(() => lessonOf(list), [list]);
  return lesson.entries.length > 0 ? (
    <LessonGame lesson={lesson} listId={list.id} />
  ) : (
    <Editor saved={list} />
  );
}
