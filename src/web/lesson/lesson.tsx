import "./lesson.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { PupilResult } from "../../classroom/result.js";
import { rostersFor } from "../../classroom/tablet.js";
import type { Lesson } from "../../core/lesson.js";
import { hasBegun, lessonMode, resultOf } from "../../modes/lesson.js";
import { pupilScreen, type Visit } from "../../modes/lesson-screen.js";
import { keepResult, takeTurn } from "../../modes/lesson-turns.js";
import { loadRosters, TABLET_KEY } from "../../storage/tablet.js";
import type { Vault } from "../../storage/vault.js";
import { PAGE_TEXT } from "../../text/page.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { useSession } from "../game/use-session.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";
import { NameScreen, ResumeOffer } from "./doorstep.js";
import { HandIn, KeptNote } from "./hand-in.js";
import { LessonPlay } from "./play.js";
import { ReplayButtons, Summary } from "./summary.js";
import { useVisit } from "./use-visit.js";

interface LessonProps {
  readonly lesson: Lesson;
  /** When it is played from the list itself. */
  readonly listId?: string;
  /** Called once for each state of a pupil's result. */
  readonly onResult?: (vault: Vault, result: PupilResult) => Promise<void>;
}

/** A lesson from its first screen to its last: who plays, the words, and how it went. */
export function LessonGame({ lesson, listId, onResult }: LessonProps): JSX.Element {
  const { services, announce } = usePage();
  const page = useText(PAGE_TEXT);
  const text = useText(PUPIL_TEXT);
  const mode = useMemo(() => lessonMode(lesson, listId), [lesson, listId]);
  const live = useSession(mode);
  const { session, task, isReady } = live;
  const { attempt } = session;
  const [visit, setVisit] = useVisit(attempt);
  const [allRosters] = useReading(loadRosters, (key) => key === TABLET_KEY);
  const result = resultOf(lesson, attempt);

  useEffect(() => {
    if (result) void keepResult(services.vault, result, onResult);
  }, [result?.id, result?.marks.length, attempt.isFinished]);

  if (!isReady || !allRosters) return <TaskStatus task={task} />;
  const rosters = rostersFor(allRosters, lesson.classTag);
  const isTablet = rosters.length > 0;
  const name = attempt.players?.names[0];
  const go = (wants: Visit["wants"]) => (): void => setVisit({ attemptId: session.attemptId, wants });

  function pass(to: { name?: string; only?: readonly string[] }, isTapped = false): void {
    announce();
    task.run(async () => {
      const turn = await takeTurn(services.vault, session, lesson, to);
      // A typed name may be another child's too, so a paused attempt is offered rather than entered.
      const enters = turn && (isTapped || !turn.isResumed);
      setVisit(enters ? { attemptId: turn.attemptId, wants: "play" } : undefined);
    });
  }

  const replay = (only?: readonly string[]): void => pass({ only });
  const seat = (pupil?: string, isTapped?: boolean): void => pass({ name: pupil }, isTapped);
  const nextPupil = (kind?: "primary"): JSX.Element => (
    <Button kind={kind} onClick={() => seat()}>
      {text.nextPupil}
    </Button>
  );
  const handIn = (kind?: "primary"): JSX.Element | undefined =>
    result && (
      <Button kind={kind} onClick={go("hand-in")}>
        {attempt.isFinished ? text.handIn : text.handInUnfinished}
      </Button>
    );

  const screen = pupilScreen(lesson, attempt, visit, isTablet);
  const { progress } = session.standing;
  if (screen === "name")
    return <NameScreen key={attempt.id} lesson={lesson} rosters={rosters} onName={seat} />;
  if (screen === "hand-in" && result)
    return <HandIn result={result} onBack={go(attempt.isFinished ? "summary" : "play")} />;
  if (screen === "resume") {
    return (
      <ResumeOffer
        lesson={lesson}
        standing={session.standing}
        onResume={go(attempt.isFinished ? "summary" : "play")}
      >
        {name ? nextPupil() : <Button onClick={() => replay()}>{page.replayAll}</Button>}
        {!attempt.isFinished && handIn()}
      </ResumeOffer>
    );
  }
  if (screen === "summary" && progress) {
    // Results are collected from a tablet or the teacher's own device, and sent from anywhere else.
    const isCollected = isTablet || listId !== undefined;
    return (
      <Summary lesson={lesson} progress={progress} name={name}>
        {name ? (
          <>
            <div class="row">
              {isCollected ? [nextPupil("primary"), handIn()] : [handIn("primary"), nextPupil()]}
              <Button onClick={() => seat(name)}>{page.replayAll}</Button>
            </div>
            <KeptNote />
          </>
        ) : (
          <ReplayButtons progress={progress} onRestart={replay} />
        )}
      </Summary>
    );
  }
  // Whoever is shown a fresh lesson is its player.
  if (visit?.attemptId !== attempt.id) go("play")();
  const leaving = name ? (
    [nextPupil(), !isTablet && handIn()]
  ) : (
    <ConfirmButton label={page.replayAll} question={page.confirmReplayAll} onConfirm={() => replay()} />
  );
  const notMe = name && !hasBegun(attempt) && (
    <Button kind="small" onClick={() => seat()}>
      {text.notMe(name)}
    </Button>
  );
  return (
    <LessonPlay
      live={live}
      lesson={lesson}
      onEnd={go("summary")}
      remark={notMe}
      afterwards={!attempt.isFinished && leaving}
    />
  );
}
