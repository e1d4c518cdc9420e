import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { teamsMode } from "../../modes/teams.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { usePage, useText } from "../context.js";
import { narrate } from "../game/narration.js";
import { useSession } from "../game/use-session.js";
import { LessonPlay } from "../lesson/play.js";
import { Button } from "../ui/button.js";
import { TaskStatus } from "../ui/task-status.js";
import { Podium, Scoreboard } from "./scores.js";
import { TeamSetup } from "./setup.js";
import "./teams.css";

interface TeamsProps {
  readonly lesson: Lesson;
  readonly listId: string;
  /** The match has an address of its own, so that a reload goes straight back to it. */
  readonly isMatch: boolean;
}

/** A lesson played in teams, from their names to the podium. */
export function Teams({ lesson, listId, isMatch }: TeamsProps): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const { announce, language } = usePage();
  const live = useSession(useMemo(() => teamsMode(lesson), [lesson]));
  const { session, task, isReady } = live;
  const { standing } = session;
  const { teams, isOver, canUndo } = standing;
  // Unless the last word was seen in play, a finished match opens on its podium.
  const [isWatching, setWatching] = useState(false);
  const goToMatch = (): void => location.assign(`#/lists/${listId}/match`);

  if (!isReady) return <TaskStatus task={task} />;
  if (!isMatch || !teams) {
    const start = (names: readonly string[]): void =>
      task.run(() => session.restart(undefined, names).then(goToMatch));
    return (
      <TeamSetup lesson={lesson} listId={listId} standing={standing} onStart={start} onResume={goToMatch} />
    );
  }
  if (!isOver && !isWatching) setWatching(true);

  const undo = (
    <Button
      kind="small"
      isOff={!canUndo}
      onClick={() => task.run(() => session.undo().then(() => announce(...narrate(session, language))))}
    >
      {text.undo}
    </Button>
  );
  if (isOver && !isWatching) {
    return (
      <div class="ceremony">
        <Podium teams={teams} />
        <div class="row">
          <a class="button primary" href={`#/lists/${listId}/teams`}>
            {text.newMatch}
          </a>
          {undo}
        </div>
      </div>
    );
  }
  return (
    <div class="match">
      <div class="match-bar">
        <Scoreboard teams={teams} isWon={session.view?.status === "won"} />
        {undo}
      </div>
      <LessonPlay live={live} lesson={lesson} endLabel={text.seePodium} onEnd={() => setWatching(false)} />
    </div>
  );
}
