import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { lessonDealer } from "../../session/dealers.js";
import type { Progress, Session } from "../../session/session.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { ConfirmButton, Dialog } from "../ui/dialog.js";
import { Game } from "./game.js";
import { useSession } from "./use-session.js";

/** A list played word by word. `name` tells its saved place from that of other lists. */
export function LessonGame({ lesson, name }: { lesson: Lesson; name?: string }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const dealer = useMemo(() => lessonDealer(lesson), [lesson]);
  const sitting = useSession(`lesson-${name ?? dealer.id}`, { open });
  const { session, task } = sitting;
  const { progress } = session;
  const [isSummaryOpen, setSummaryOpen] = useState(false);

  async function open(opened: Session): Promise<void> {
    await opened.resume(dealer);
    if (!opened.view) await opened.start(dealer);
  }

  function restart(only?: readonly string[]): void {
    setSummaryOpen(false);
    task.run(() => session.restart(dealer, only));
  }

  // Going back must not project the teacher's table of words.
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);

  return (
    <>
      <Game
        sitting={sitting}
        title={lesson.title || "Pendu"}
        subtitle={progress && game.place(progress.place, progress.total)}
        drawing={lesson.options.drawing}
        isLowerCase={lesson.options.lowerCase}
        nextLabel={progress?.isFinished ? text.results : text.nextWord}
        onNext={() => (progress?.isFinished ? void setSummaryOpen(true) : session.start(dealer))}
        remark={
          progress?.isFinished && (
            <p class="score">{game.lessonResult(progress.found.length, progress.total)}</p>
          )
        }
        afterwards={
          progress?.isFinished ? (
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

function Summary({ progress: { found, missed, total }, onRestart, onClose }: SummaryProps): JSX.Element {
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
          <Button kind="primary" onClick={() => onRestart(missed)}>
            {text.replayMissed}
          </Button>
        )}
        <Button onClick={() => onRestart()}>{text.replayAll}</Button>
      </div>
    </Dialog>
  );
}
