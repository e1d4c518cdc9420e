import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import type { Progress } from "../../session/mode.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { ConfirmButton, Dialog } from "../ui/dialog.js";
import { Game } from "./game.js";
import { useSession } from "./use-session.js";

/** A list played word by word. */
export function LessonGame({ lesson, listId }: { lesson: Lesson; listId?: string }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const live = useSession(useMemo(() => lessonMode(lesson, listId), [lesson, listId]));
  const { session, task } = live;
  const { progress, isOver } = session.standing;
  const [isSummaryOpen, setSummaryOpen] = useState(false);

  function restart(only?: readonly string[]): void {
    setSummaryOpen(false);
    task.run(() => session.restart(only));
  }

  // Going back must not project the teacher's table of words.
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);

  return (
    <>
      <Game
        live={live}
        title={lesson.title || "Pendu"}
        subtitle={progress && game.place(progress.place, progress.total)}
        drawing={lesson.options.drawing}
        isLowerCase={lesson.options.lowerCase}
        nextLabel={isOver ? text.results : text.nextWord}
        onNext={() => (isOver ? void setSummaryOpen(true) : session.next())}
        remark={
          isOver &&
          progress && <p class="score">{game.lessonResult(progress.found.length, progress.total)}</p>
        }
        afterwards={
          isOver ? (
            <Button onClick={() => restart()}>{text.replayAll}</Button>
          ) : (
            <ConfirmButton
              label={text.replayAll}
              question={text.confirmReplayAll}
              onConfirm={() => restart()}
            />
          )
        }
      />
      {isSummaryOpen && progress && (
        <Summary progress={progress} onRestart={restart} onClose={() => setSummaryOpen(false)} />
      )}
    </>
  );
}

interface SummaryProps {
  readonly progress: Progress;
  readonly onRestart: (only?: readonly string[]) => void;
  readonly onClose: () => void;
}

function Summary({
  progress: { marks, found, missed, total },
  onRestart,
  onClose,
}: SummaryProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const pile = (title: string, words: readonly string[], kind: string): JSX.Element | false =>
    words.length > 0 && (
      <>
        <h3>{title}</h3>
        <ul class={`chips ${kind}`}>
          {words.map((word) => (
            <li key={word}>{word}</li>
          ))}
        </ul>
      </>
    );
  return (
    <Dialog title={game.lessonResult(found.length, total)} onClose={onClose}>
      {pile(text.foundWords, found, "good")}
      {pile(game.missedWords, missed, "bad")}
      <div class="row">
        {missed.length > 0 && (
          <Button
            kind="primary"
            onClick={() => onRestart(marks.flatMap((mark) => (mark.found ? [] : mark.item)))}
          >
            {text.replayMissed}
          </Button>
        )}
        <Button onClick={() => onRestart()}>{text.replayAll}</Button>
      </div>
    </Dialog>
  );
}
