import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import { fileAtHome, reportOf } from "../../share/results/inbox.js";
import type { Report } from "../../storage/reports.js";
import { PAGE_TEXT } from "../../text/page.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { useSession } from "../game/use-session.js";
import { ConfirmButton } from "../ui/dialog.js";
import { TaskStatus } from "../ui/task-status.js";
import { NameForm, ResumeOffer } from "./doorstep.js";
import { HandIn } from "./hand-in.js";
import { LessonPlay } from "./play.js";
import { ReplayButtons, Summary } from "./summary.js";

/** A lesson from its first screen to its last: who plays, the words, and how it went. */
export function LessonGame({ lesson, listId }: { lesson: Lesson; listId?: string }): JSX.Element {
  const { services, announce } = usePage();
  const text = useText(PAGE_TEXT);
  const pupil = useText(PUPIL_TEXT);
  const live = useSession(useMemo(() => lessonMode(lesson, listId), [lesson, listId]));
  const { session, task, isReady } = live;
  const { attemptId } = session;
  const { progress, isOver } = session.standing;
  /** The attempt that was begun or resumed on this screen. Any other may be someone else's. */
  const entered = useRef("");
  const [summarised, setSummarised] = useState("");
  const [filed, setFiled] = useState<Report | undefined>(undefined);
  const isFiled = filed?.id === attemptId;
  const report = isFiled ? filed : progress && reportOf(lesson, attemptId, progress);

  async function file(finished: Report): Promise<void> {
    if (!(await fileAtHome(services.vault, finished))) return;
    if (entered.current === finished.id) setFiled(finished);
    await session.forgetPlayers();
  }

  useEffect(() => {
    if (isOver && report && !isFiled) void file(report);
  }, [isOver, attemptId]);

  function restart(only?: readonly string[], name?: string): void {
    announce();
    task.run(async () => {
      await session.restart(only, name ? [name] : undefined);
      entered.current = session.attemptId;
      live.redraw();
    });
  }

  function resume(): void {
    entered.current = attemptId;
    if (isOver) setSummarised(attemptId);
    live.redraw();
  }

  if (!isReady || !progress) return <TaskStatus task={task} />;
  if (lesson.options.asksResults && !report)
    return <NameForm key={attemptId} lesson={lesson} onStart={(name) => restart(undefined, name)} />;
  if (entered.current !== attemptId && (report || progress.isUnderWay)) {
    return (
      <ResumeOffer
        lesson={lesson}
        standing={session.standing}
        onResume={resume}
        onRestart={() => restart()}
      />
    );
  }
  entered.current = attemptId;

  if (summarised === attemptId) {
    return (
      <Summary lesson={lesson} progress={progress} name={report?.pupil}>
        {report ? (
          <HandIn report={report} isFiled={isFiled} onRestart={(name) => restart(undefined, name)} />
        ) : (
          <ReplayButtons progress={progress} onRestart={restart} />
        )}
      </Summary>
    );
  }
  const leaving = report
    ? { label: pupil.nextPupil, question: pupil.confirmNextPupil(report.pupil) }
    : { label: text.replayAll, question: text.confirmReplayAll };
  return (
    <LessonPlay
      live={live}
      lesson={lesson}
      onEnd={() => setSummarised(attemptId)}
      afterwards={!isOver && <ConfirmButton {...leaving} onConfirm={() => restart()} />}
    />
  );
}
