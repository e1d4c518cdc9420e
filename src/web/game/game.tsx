import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Drawing } from "../../core/lesson.js";
import { withArticle } from "../../core/word.js";
import type { RoundView } from "../../session/view.js";
import { describeHint } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage, useText } from "../context.js";
import { Picture } from "../drawings/picture.js";
import { Button } from "../ui/button.js";
import { Heading } from "../ui/heading.js";
import { IconButton } from "../ui/icon.js";
import { rememberGameAddress } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { EndControls, PlayControls } from "./controls.js";
import { Facts } from "./facts.js";
import { Keys } from "./keys.js";
import { useLetterKeys } from "./use-letter-keys.js";
import { type Feedback, useMoves } from "./use-moves.js";
import type { LiveSession } from "./use-session.js";
import { Word } from "./word.js";

interface GameProps {
  readonly live: LiveSession;
  /** Shown above the game. The classic one has none. */
  readonly title?: string;
  readonly subtitle?: string;
  /** What the main button does, and its name when that is not « Nouvelle partie ». */
  readonly onNext: () => Promise<unknown> | undefined;
  readonly nextLabel?: string;
  readonly drawing?: Drawing;
  readonly isLowerCase?: boolean;
  /** Shown before the first game. */
  readonly welcome?: ComponentChildren;
  /** Shown under the word, during and after the game. */
  readonly remark?: ComponentChildren;
  /** Shown under the keys after a game. */
  readonly afterwards?: ComponentChildren;
}

const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

/** The game, in every mode where a person guesses. It draws a view and decides nothing. */
export function Game(props: GameProps): JSX.Element {
  const { live, title, subtitle, onNext, nextLabel } = props;
  const { session, isReady, task } = live;
  const { settings } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const moves = useMoves(live);
  const { view } = session;
  const { score } = session.standing;
  const status = view?.status;
  const isOver = status === "won" || status === "lost";
  const nextButton = useRef<HTMLButtonElement>(null);

  // While a failed download is all that shows, a stray key must not dismiss its retry button.
  useLetterKeys((letter) => isReady && moves.guess(letter));
  useEffect(rememberGameAddress, []);
  useEffect(() => {
    if (isOver) nextButton.current?.focus();
  }, [isOver]);

  if (!isReady) return <TaskStatus task={task} />;
  return (
    <div class={`game ${status ?? "waiting"} ${props.isLowerCase ? "lower-case" : ""}`}>
      <div class={title ? "caption" : "caption untitled"}>
        <Heading title={title ?? text.game} isHidden={!title} />
        {subtitle && <p>{subtitle}</p>}
      </div>
      <div class="top">
        <Button
          kind="primary"
          buttonRef={nextButton}
          isOff={status === "playing"}
          onClick={() => task.run(async () => onNext())}
        >
          {nextLabel ?? text.newGame}
        </Button>
        <p class="verdict">
          {status && { playing: text.goodLuck, won: game.victory, lost: game.defeat }[status]}
        </p>
        {view && <IconButton icon="repeat" label={text.repeat} onClick={moves.repeat} />}
        {document.fullscreenEnabled && (
          <IconButton icon="fullScreen" label={text.fullScreen} onClick={toggleFullScreen} />
        )}
      </div>
      {view ? (
        <div class={view.lives === null ? "stage no-picture" : "stage"}>
          <Picture drawing={props.drawing ?? settings.drawing} view={view} />
          <Facts view={view} />
          <Word view={view} />
          <div class="messages">
            {isOver ? <Meaning view={view} /> : <Messages view={view} feedback={moves.feedback} />}
            {isOver && score !== undefined && (
              <p class="score">{(status === "won" ? game.score : game.finalScore)(score)}</p>
            )}
            {props.remark}
          </div>
        </div>
      ) : (
        <div class="welcome">{props.welcome}</div>
      )}
      <TaskStatus task={task} />
      <Keys view={view} advised={view?.nudge} onKey={moves.guess} />
      {view &&
        (isOver ? (
          <EndControls session={session}>{props.afterwards}</EndControls>
        ) : (
          <PlayControls view={view} moves={moves} />
        ))}
      {status === "won" && (
        <div class="confetti" aria-hidden="true">
          {CONFETTI.map((index) => (
            <i key={index} style={{ "--index": index, "--drift": (index * 7) % 11 }} />
          ))}
        </div>
      )}
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

function Messages({ view, feedback }: { view: RoundView; feedback?: Feedback }): JSX.Element {
  const { language } = usePage();
  return (
    <>
      <p class={`feedback ${feedback?.kind ?? ""}`}>{feedback?.sentence}</p>
      {view.hint && <p class="hint">{describeHint(view.hint, language).join("\n")}</p>}
    </>
  );
}

/** The word as it is spelled, with its clue, so that the player learns it. */
function Meaning({ view: { article, word = "", hint, helped } }: { view: RoundView }): JSX.Element {
  const game = useText(GAME_TEXT);
  const strategy = useText(STRATEGY_TEXT);
  return (
    <p class="hint">
      <strong>{withArticle(article, word)}</strong>
      {hint?.clue && game.labelled("", hint.clue)}
      {helped && <small> ({strategy.helped})</small>}
    </p>
  );
}
