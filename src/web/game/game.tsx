import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Drawing } from "../../core/lesson.js";
import { ALPHABET } from "../../core/letters.js";
import type { RoundView } from "../../session/view.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { Picture } from "../drawings/picture.js";
import { Button } from "../ui/button.js";
import { Emoji } from "../ui/emoji.js";
import { Heading } from "../ui/heading.js";
import { IconButton } from "../ui/icon.js";
import { TaskStatus } from "../ui/task-status.js";
import { EndControls, PlayControls, RepeatButton } from "./controls.js";
import { Facts } from "./facts.js";
import { Keys } from "./keys.js";
import { EndMessages, isLongClue, NoVoice, PlayMessages } from "./messages.js";
import { useLetterKeys } from "./use-letter-keys.js";
import { useMoves } from "./use-moves.js";
import type { LiveSession } from "./use-session.js";
import { useVoice } from "./use-voice.js";
import { Word } from "./word.js";
import { layOut } from "./word-layout.js";

interface GameProps {
  readonly live: LiveSession;
  /** Shown above the game. */
  readonly title?: string;
  readonly subtitle?: string;
  /** What the main button does, and its name when that is not « Nouvelle partie ». */
  readonly onNext: () => Promise<unknown> | undefined;
  readonly nextLabel?: string;
  readonly drawing?: Drawing;
  readonly isLowerCase?: boolean;
  /** Shown under the word, during and after the game. */
  readonly remark?: ComponentChildren;
  /** Takes the place of the keys after a game. */
  readonly epilogue?: ComponentChildren;
  /** Buttons at the foot of a finished game. */
  readonly afterwards?: ComponentChildren;
}

/** The game, in every mode where a person guesses. It draws a view and decides nothing. */
export function Game(props: GameProps): JSX.Element {
  const { live, title, subtitle, onNext, nextLabel } = props;
  const { session, isReady, task } = live;
  const { settings } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const view = isReady ? session.view : undefined;
  const moves = useMoves(live, view);
  const isOver = view?.entry !== undefined;
  const nextButton = useRef<HTMLButtonElement>(null);

  // While a failed download is all that shows, a stray key must not dismiss its retry button.
  useLetterKeys((letter) => view && moves.guess(letter));
  useVoice(session, view);
  useEffect(() => {
    if (isOver) nextButton.current?.focus();
  }, [isOver]);

  if (!view) return <TaskStatus task={task} />;
  const { status, entry } = view;
  const picture = view.hint?.picture;
  const epilogue = isOver && props.epilogue;
  const kinds = [status, props.isLowerCase && "lower-case", (epilogue || isCrowded(view)) && "crowded"];
  return (
    <div class={`game ${kinds.filter(Boolean).join(" ")}`}>
      <div class={title ? "caption" : "caption untitled"}>
        <Heading title={title ?? text.game} isHidden={!title} />
        {subtitle && <p>{subtitle}</p>}
      </div>
      <div class="top">
        <Button
          kind="primary"
          buttonRef={nextButton}
          isOff={!isOver}
          onClick={() => task.run(async () => onNext())}
        >
          {nextLabel ?? text.newGame}
        </Button>
        <p class="verdict">{{ playing: text.goodLuck, won: game.victory, lost: game.defeat }[status]}</p>
        <RepeatButton onClick={moves.repeat} />
        {document.fullscreenEnabled && (
          <IconButton icon="fullScreen" label={text.fullScreen} onClick={toggleFullScreen} />
        )}
      </div>
      <div class="stage">
        <div class={picture ? "scene illustrated" : "scene"}>
          <Picture drawing={props.drawing ?? settings.drawing} view={view} />
          {picture && (
            <div class="illustration">
              <Emoji picture={picture} label={text.wordPicture} />
            </div>
          )}
          <Facts view={view} />
        </div>
        <Word view={view} />
        <div class="messages">
          {entry ? (
            <EndMessages view={view} entry={entry} score={session.standing.score} />
          ) : (
            <PlayMessages view={view} moves={moves} />
          )}
          <NoVoice view={view} />
          {props.remark}
        </div>
      </div>
      <TaskStatus task={task} />
      {epilogue || <Keys view={view} onKey={moves.guess} />}
      {isOver ? (
        <EndControls session={session}>{props.afterwards}</EndControls>
      ) : (
        <PlayControls key={view.id} view={view} moves={moves} />
      )}
    </div>
  );
}

/** Whether a small screen must save room: for extra keys, a phrase or a long clue. */
function isCrowded({ keys, pattern, article, hint }: RoundView): boolean {
  return keys.length > ALPHABET.length || layOut(pattern, article).lines > 1 || isLongClue(hint?.clue);
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
