import type { JSX } from "preact";
import type { Lesson } from "../../core/lesson.js";
import { fileAtHome } from "../../share/results/file-at-home.js";
import { determinerMender } from "../../storage/entry-upgrade.js";
import { readWordFile } from "../platform/files.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";
import { LessonGame } from "./lesson.js";

/** A lesson in the game's own page which, unlike a lesson's file, has our words and perhaps the teacher's lists. */
export function PageLesson({ lesson, listId }: { lesson: Lesson; listId?: string }): JSX.Element {
  const [mended, task] = useLoaded(async () => {
    // Only the links of earlier releases have no version.
    if (lesson.version) return lesson;
    const mend = await determinerMender(readWordFile, lesson.language, lesson.entries);
    return { ...lesson, entries: lesson.entries.map(mend) };
  }, [lesson]);
  return mended ? (
    <LessonGame lesson={mended} listId={listId} onResult={fileAtHome} />
  ) : (
    <TaskStatus task={task} />
  );
}
