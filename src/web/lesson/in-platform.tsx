import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import type { Probe } from "../../share/scorm/courier.js";
import { findApi, Platform } from "../../share/scorm/platform.js";
import { Tracker } from "../../share/scorm/tracker.js";
import { PLATFORM_TEXT } from "../../text/platform.js";
import { usePage, useText } from "../context.js";
import { useSession } from "../game/use-session.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";
import { LessonPlay } from "./play.js";
import { ReplayButtons, Summary } from "./summary.js";

const RETRY_MS = 5000;

/** Asks for this very page, which the platform serves. Any answer will do. */
function isServed(): Promise<boolean> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), RETRY_MS);
  return fetch(location.href, { method: "HEAD", cache: "no-store", signal: patience.signal }).then(
    () => true,
    () => false,
  );
}

/** The page has just loaded, so if it cannot be asked for now it never can, as in an app that plays offline. */
function makeProbe(): Probe {
  const canAsk = isServed();
  return async () => ((await canAsk) ? isServed() : navigator.onLine);
}

/** A lesson inside a learning platform, which knows the pupil and keeps their place and their mark. */
export function PlatformLesson({ lesson }: { lesson: Lesson }): JSX.Element {
  const { now, randomId } = usePage().services;
  const [, setChanges] = useState(0);
  const [tracker, task] = useLoaded(() => {
    const onChange = (): void => setChanges((count) => count + 1);
    const platform = new Platform(findApi(window));
    return Tracker.open({ platform, probe: makeProbe(), now, onChange }, lesson, randomId());
  }, []);
  useEffect(() => {
    const finish = ({ persisted }: PageTransitionEvent): void => void (persisted || tracker?.finish());
    const timer = setInterval(() => tracker?.recording === "failed" && tracker.send(), RETRY_MS);
    addEventListener("pagehide", finish);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", finish);
    };
  }, [tracker]);
  return tracker ? <Tracked lesson={lesson} tracker={tracker} /> : <TaskStatus task={task} />;
}

function Tracked({ lesson, tracker }: { lesson: Lesson; tracker: Tracker }): JSX.Element {
  const text = useText(PLATFORM_TEXT);
  const mode = useMemo(() => ({ ...lessonMode(lesson), resume: async () => tracker.resumed }), [lesson]);
  const live = useSession(mode, (attempt) => tracker.follow(attempt));
  const { session, task, isReady } = live;
  const { progress, isOver } = session.standing;
  const [summarised, setSummarised] = useState("");
  const { recording, finalScore } = tracker;
  const isPractice = session.attemptId !== tracker.resumed.id;

  if (!isReady || !progress) return <TaskStatus task={task} />;
  return (
    <>
      {(recording === "failed" || recording === "unavailable") && (
        <p class="notice" role="alert">
          {text[recording]}
        </p>
      )}
      {recording === "unmarked" && <p class="notice">{text.unmarked}</p>}
      {recording === "recorded" && isPractice && <p class="notice">{text.practice}</p>}
      {isOver && (summarised === session.attemptId || !session.view) ? (
        <Summary lesson={lesson} progress={progress}>
          {recording === "sending" && <p class="hint">{text.sending}</p>}
          {recording === "recorded" && finalScore !== undefined && !isPractice && (
            <p class="hint">{text.recorded(finalScore)}</p>
          )}
          <ReplayButtons progress={progress} onRestart={(only) => task.run(() => session.restart(only))} />
        </Summary>
      ) : (
        <LessonPlay live={live} lesson={lesson} onEnd={() => setSummarised(session.attemptId)} />
      )}
    </>
  );
}
