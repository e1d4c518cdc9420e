import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { withArticle } from "../../core/word.js";
import { itemsOf } from "../../modes/lesson.js";
import type { Progress } from "../../session/mode.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { describeMark } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { titleOf } from "./play.js";
import "../styles/lesson.css";

interface SummaryProps {
  readonly lesson: Lesson;
  readonly progress: Progress;
  readonly name?: string;
  /** What can be done next. It comes before the words, which may be many. */
  readonly children: ComponentChildren;
}

/** How a finished lesson went, word by word. */
export function Summary({ lesson, progress, name, children }: SummaryProps): JSX.Element {
  const { language, announce } = usePage();
  const game = useText(GAME_TEXT);
  const score = game.lessonResult(progress.found.length, progress.total);
  const items = itemsOf(lesson);
  useEffect(() => announce(score), []);
  return (
    <div class="sheet summary">
      <Heading title={titleOf(lesson)} />
      <p class="lead">{name ? game.labelled(name, score) : score}</p>
      {children}
      <ul class="card marks">
        {progress.marks.map((mark) => (
          <li key={mark.item}>
            <strong class={mark.found ? "good" : "bad"} lang={lesson.language}>
              <Icon name={mark.found ? "check" : "close"} />{" "}
              {withArticle(items.get(mark.item)?.article, mark.word)}
            </strong>{" "}
            <span>{describeMark(mark, language)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface ReplayProps {
  readonly progress: Progress;
  readonly onRestart: (only?: readonly string[]) => void;
}

export function ReplayButtons({ progress, onRestart }: ReplayProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const missed = progress.marks.flatMap(({ found, item }) => (found ? [] : item));
  return (
    <div class="row">
      {missed.length > 0 && (
        <Button kind="primary" onClick={() => onRestart(missed)}>
          {text.replayMissed}
        </Button>
      )}
      <Button onClick={() => onRestart()}>{text.replayAll}</Button>
    </div>
  );
}
