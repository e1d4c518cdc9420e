import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Drawing } from "../../core/lesson.js";
import { ALPHABET } from "../../core/letters.js";
import type { RoundView } from "../../session/view.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { Heading } from "../ui/heading.js";
import { Steady } from "../ui/steady.js";
import { TapShield } from "../ui/tap-shield.js";
import { TaskStatus } from "../ui/task-status.js";
import { useCode } from "../ui/use-code.js";
import { PlayControls } from "./controls.js";
import { Keys } from "./keys.js";
import { isLongClue, NoVoice, PlayMessages } from "./messages.js";
import { Stage } from "./stage.js";
import { Top } from "./top.js";
import { useMoves } from "./use-moves.js";
import type { LiveSession } from "./use-session.js";
import { useVoice } from "./use-voice.js";
import { Waiting } from "./waiting.js";
import { Word } from "./word.js";
import { layOut } from "./word-layout.js";
import "./game.css";
import "./wide.css";
import "./tall.css";
import "./crowded.css";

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
  /** Free play has sounds until they are turned off. A lesson has none until they are turned on. */
  readonly isFreePlay?: boolean;
  /** Small square buttons, beside the mute. */
  readonly tools?: ComponentChildren;
  /** Shown under the word, during and after the game. */
  readonly remark?: ComponentChildren;
  /** Shown under the stars of a finished game. */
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
  const view = isReady ? session.view : undefined;
  const hasSounds = settings.sounds ?? props.isFreePlay ?? false;
  const moves = useMoves(live, view, hasSounds);
  const [hasListened, setListened] = useState(false);
  const awaitsTap = view?.offers.spokenWord === "given" && !hasListened;
  const isOver = view?.entry !== undefined;
  // Neither is needed to start a first game. The ending is fetched at the first move, well before its time.
  const [writing, writingTask] = useCode(() => import("./writing.js"), awaitsTap || view?.mustWrite);
  const [ending, endingTask] = useCode(() => import("./ending.js"), isOver || Boolean(view?.turns.length));
  useVoice(session, view, hasListened);

  if (!view) return <Waiting task={task} />;
  if (awaitsTap || view.mustWrite) {
    if (!writing) return <TaskStatus task={writingTask} />;
    if (awaitsTap)
      return <writing.DictationStart title={title} moves={moves} onStart={() => setListened(true)} />;
  }
  const isLowerCase = props.isLowerCase || settings.lowerCase;
  const phase = view.mustWrite ? "playing writing" : view.status;
  const kinds = [
    phase,
    isLowerCase && "lower-case",
    settings.largeLetters && "large-letters",
    view.level === "first" && "first-words",
    isCrowded(view) && "crowded",
    !isOver && view.hint?.clue && view.hint.picture && "fully-hinted",
  ];
  const stage = {
    view,
    drawing: props.drawing ?? settings.drawing,
    finale: view.status === "won" && ending && <ending.Finale session={session} view={view} />,
    messages: (
      <>
        {isOver ? ending && <ending.WordCard view={view} /> : <PlayMessages view={view} moves={moves} />}
        <NoVoice view={view} />
        {props.remark}
      </>
    ),
  };
  return (
    <div class={`game ${kinds.filter(Boolean).join(" ")}`}>
      <div class={title ? "caption" : "caption untitled"}>
        <Heading title={title ?? text.game} isHidden={!title} />
        {subtitle && <p>{subtitle}</p>}
      </div>
      <Steady inputs={[view.status, nextLabel, hasSounds, moves.repeat, props.tools, isOver && onNext]}>
        <Top
          status={view.status}
          nextLabel={nextLabel}
          hasSounds={hasSounds}
          onNext={() => task.run(async () => onNext())}
          onRepeat={moves.repeat}
          tools={props.tools}
        />
      </Steady>
      {view.mustWrite && writing ? (
        <writing.Writer key={view.id} stage={stage} moves={moves} />
      ) : (
        <Stage {...stage}>
          <Word view={view} />
        </Stage>
      )}
      <TaskStatus task={task} />
      {phase === "playing" && (
        <>
          <Keys view={view} moves={moves} />
          <Steady key={view.id} inputs={[moves.guess, ...Object.values(view.offers)]}>
            <PlayControls offers={view.offers} moves={moves} />
          </Steady>
        </>
      )}
      {isOver && !ending && <TaskStatus task={endingTask} />}
      {isOver && ending && (
        <ending.Ending session={session} view={view} buttons={props.afterwards}>
          {props.epilogue}
        </ending.Ending>
      )}
      <TapShield key={view.id + phase} />
    </div>
  );
}

/** Whether a small screen must save room: for extra keys, a phrase or a long clue. */
function isCrowded({ keys, pattern, article, hint }: RoundView): boolean {
  return keys.length > ALPHABET.length || layOut(pattern, article).lines > 1 || isLongClue(hint?.clue);
}
