import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import { findApi, Platform } from "../../share/scorm/platform.js";
import { Tracker } from "../../share/scorm/tracker.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { useSession } from "../game/use-session.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";
import { LessonPlay } from "./play.js";
import { ReplayButtons, Summary } from "./summary.js";

/** A lesson inside a learning platform, which knows the pupil and keeps their place and their mark. */
export function PlatformLesson({ lesson }: { lesson: Lesson }): JSX.Element {
  const { services } = usePage();
  const platform = useMemo(() => new Platform(findApi(window)), []);
  const [tracker, task] = useLoaded(() => Tracker.open(platform, lesson, services.randomId()), []);
  useEffect(() => {
    const finish = ({ persisted }: PageTransitionEvent): void => void (persisted || platform.finish());
    addEventListener("pagehide", finish);
    return () => removeEventListener("pagehide", finish);
  }, []);
  return tracker ? <Tracked lesson={lesson} tracker={tracker} /> : <TaskStatus task={task} />;
}

function Tracked({ lesson, tracker }: { lesson: Lesson; tracker: Tracker }): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const mode = useMemo(() => ({ ...lessonMode(lesson), resume: async () => tracker.resumed }), [lesson]);
  const live = useSession(mode, (attempt) => tracker.follow(attempt));
  const { session, task, isReady } = live;
  const { progress, isOver } = session.standing;
  const [summarised, setSummarised] = useState("");
  const isPractice = session.attemptId !== tracker.resumed.id;

  if (!isReady || !progress) return <TaskStatus task={task} />;
  return (
    <>
      {!tracker.isRecorded && (
        <p class="notice" role="alert">
          {text.notRecorded}
        </p>
      )}
      {tracker.isRecorded && isPractice && <p class="notice">{text.practice}</p>}
      {isOver && (summarised === session.attemptId || !session.view) ? (
        <Summary lesson={lesson} progress={progress}>
          {tracker.isRecorded && !isPractice && <p class="hint">{text.recorded}</p>}
          <ReplayButtons progress={progress} onRestart={(only) => task.run(() => session.restart(only))} />
        </Summary>
      ) : (
        <LessonPlay live={live} lesson={lesson} onEnd={() => setSummarised(session.attemptId)} />
      )}
    </>
  );
}
