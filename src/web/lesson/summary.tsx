import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { itemsOf } from "../../classroom/assignment.js";
import type { Mark } from "../../classroom/result.js";
import type { Lesson } from "../../core/lesson.js";
import { withArticle } from "../../core/word.js";
import type { Progress } from "../../session/mode.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { describeMark, PUPIL_TEXT } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Emoji } from "../ui/emoji.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { titleOf } from "./play.js";
import "./lesson.css";

interface SummaryProps {
  readonly lesson: Lesson;
  readonly progress: Progress;
  readonly name?: string;
  /** What can be done next. It comes before the words, which may be many. */
  readonly children: ComponentChildren;
}

/** Where words are written first, only a known word is a success. Elsewhere any word that was found is. */
function isSuccess({ known, found }: Mark): boolean {
  return known ?? found;
}

function cheerFor(marks: readonly Mark[]): "all" | "most" | "some" {
  if (marks.every((mark) => isSuccess(mark) && mark.misses === 0)) return "all";
  return 2 * marks.filter(({ found }) => found).length >= marks.length ? "most" : "some";
}

/** How a finished lesson went: the pupil's success first, then word by word. */
export function Summary({ lesson, progress, name, children }: SummaryProps): JSX.Element {
  const { announce, settings } = usePage();
  const text = useText(PUPIL_TEXT);
  const game = useText(GAME_TEXT);
  const { marks } = progress;
  const successes = marks.filter(isSuccess).length;
  const laterFinds = marks.filter(({ found }) => found).length - successes;
  const wasWritten = marks.some(({ known }) => known !== undefined);
  const score = (wasWritten ? text.knownCount : game.lessonResult)(successes, marks.length);
  const items = itemsOf(lesson);
  useEffect(() => announce(score), []);
  return (
    <div class={settings.largeLetters ? "sheet summary large-words" : "sheet summary"}>
      <Heading title={titleOf(lesson)} />
      <div class="success">
        <p class="cheer">{text.cheer(text.cheers[cheerFor(marks)], name)}</p>
        <p class="lead">{score}</p>
        {laterFinds > 0 && <p>{text.foundCount(laterFinds)}</p>}
      </div>
      {children}
      <ul class="card marks">
        {marks.map((mark) => (
          <MarkRow
            key={mark.item}
            mark={mark}
            picture={items.get(mark.item)?.picture}
            lang={lesson.language}
          />
        ))}
      </ul>
    </div>
  );
}

const LOOKS = {
  success: { tone: "good", icon: "check" },
  foundLater: { tone: undefined, icon: "classic" },
  missed: { tone: "bad", icon: "close" },
} as const;

function MarkRow({ mark, picture, lang }: { mark: Mark; picture?: string; lang: string }): JSX.Element {
  const { language } = usePage();
  const text = useText(PUPIL_TEXT);
  const failure = mark.found ? LOOKS.foundLater : LOOKS.missed;
  const { tone, icon } = isSuccess(mark) ? LOOKS.success : failure;
  return (
    <li>
      <strong class={tone} lang={lang}>
        <Icon name={icon} /> {withArticle(mark.article, mark.word)} {picture && <Emoji picture={picture} />}
      </strong>{" "}
      <span>{describeMark(mark, language)}</span>
      {mark.written && !mark.known && (
        <p>
          {text.youWrote} <s lang={lang}>{mark.written.toLowerCase()}</s>
        </p>
      )}
    </li>
  );
}

interface ReplayProps {
  readonly progress: Progress;
  readonly onRestart: (only?: readonly string[]) => void;
}

export function ReplayButtons({ progress, onRestart }: ReplayProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const missed = progress.marks.flatMap((mark) => (isSuccess(mark) ? [] : mark.item));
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
