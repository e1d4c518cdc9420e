import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Game } from "../game/game.js";
import type { LiveSession } from "../game/use-session.js";
import { LetterChoice } from "./letter-choice.js";

interface PlayProps {
  readonly live: LiveSession;
  readonly lesson: Lesson;
  /** What the main button does after the last word, and its name when that is not « Voir le bilan ». */
  readonly onEnd: () => void;
  readonly endLabel?: string;
  /** Shown under the word. */
  readonly remark?: ComponentChildren;
  readonly afterwards?: ComponentChildren;
}

export function titleOf({ title }: Lesson): string {
  return title || "Pendu";
}

/** A lesson's words, one after the other. */
export function LessonPlay({ live, lesson, onEnd, endLabel, remark, afterwards }: PlayProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const { progress, isOver } = live.session.standing;

  // Going back must not project the teacher's table of words.
  useEffect(() => {
    addEventListener("hashchange", leaveFullScreen);
  }, []);

  return (
    <Game
      live={live}
      title={titleOf(lesson)}
      subtitle={progress && game.place(progress.place, progress.total)}
      drawing={lesson.options.drawing}
      isLowerCase={lesson.options.lowerCase}
      nextLabel={isOver ? (endLabel ?? text.results) : text.nextWord}
      onNext={() => (isOver ? void onEnd() : live.session.next())}
      remark={remark}
      tools={<LetterChoice isLowerCase={lesson.options.lowerCase} />}
      afterwards={afterwards}
    />
  );
}

/** It outlives the game, since a summary or a podium stays in full screen. */
function leaveFullScreen(): void {
  removeEventListener("hashchange", leaveFullScreen);
  if (document.fullscreenElement) void document.exitFullscreen();
}
