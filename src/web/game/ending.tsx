import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { hash } from "../../core/random.js";
import type { Session } from "../../session/session.js";
import type { RoundView } from "../../session/view.js";
import { describeLoss } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { ENDING_TEXT } from "../../text/page-ending.js";
import { withDeterminer } from "../../words/determiner.js";
import { type Page, usePage, useText } from "../context.js";
import { Celebration } from "../drawings/celebration.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { SayButton } from "../ui/say-button.js";
import { TaskStatus } from "../ui/task-status.js";
import { loadCode, useLoaded } from "../ui/use-task.js";
import { clueClass, Translation } from "./messages.js";
import { Spelling } from "./spelling.js";
import { MAX_STARS, starsOf } from "./stars.js";
import "./ending.css";

interface Finished {
  readonly session: Session;
  readonly view: RoundView;
}

/** Picks among endings: the same one after a reload, and the next one for the next win in a row. */
function variantOf({ session, view }: Finished): number {
  const { score, progress } = session.standing;
  return hash(session.attemptId) + (score ?? progress?.place ?? hash(view.id));
}

function isFlawless({ misses, helped }: RoundView): boolean {
  return misses === 0 && !helped;
}

export function Finale(finished: Finished): JSX.Element {
  return <Celebration variant={variantOf(finished)} hasRainbow={isFlawless(finished.view)} />;
}

/** The word as it is spelled, with its article, its translation and its clue, so that the player learns it. */
export function WordCard({ view }: { view: RoundView }): JSX.Element | null {
  const text = useText(PAGE_TEXT);
  const ending = useText(ENDING_TEXT);
  const { entry } = view;
  if (!entry) return null;
  const word = withDeterminer(entry);
  const colon = view.language === "fr" ? "\u00a0:" : ":";
  return (
    <>
      {entry.colours && (
        <p class="colour-key">
          {entry.colours.includes("s") && <span class="sound">{ending.soundLetters}</span>}{" "}
          {entry.colours.includes("-") && <span class="silent">{ending.silentLetters}</span>}
        </p>
      )}
      <Translation view={view} />
      <div class={clueClass(entry.clue)}>
        <p lang={view.language}>
          <strong>{word}</strong>
          {entry.clue && `${colon} ${entry.clue}`}
        </p>
        <SayButton label={text.hearWord} text={word} language={view.language} />
      </div>
    </>
  );
}

interface EndingProps extends Finished {
  readonly buttons: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What takes the place of the keys once a game is over. */
export function Ending({ session, view, buttons, children }: EndingProps): JSX.Element {
  const { language } = usePage();
  const text = useText(ENDING_TEXT);
  const game = useText(GAME_TEXT);
  const { score } = session.standing;
  const { written, expected, known } = view;
  const isWon = view.status === "won";

  function cheer(): string | undefined {
    if (!isWon) return describeLoss(view, language);
    if (known) return text.wellWritten;
    if (view.helped) return text.wonWithHelp;
    if (isFlawless(view)) return text.flawless;
    if (view.lives === 1) return text.lastLife;
    return text.cheers[variantOf({ session, view }) % text.cheers.length];
  }

  return (
    <>
      <div class="ending">
        {written && expected && !known && (
          <Spelling written={written} expected={expected} language={view.language} />
        )}
        <div class="reward">
          {isWon && <Stars count={starsOf(view)} />}
          <p class="score">
            <strong>{cheer()}</strong> {score ? (isWon ? game.score : game.finalScore)(score) : undefined}
          </p>
        </div>
        {children}
      </div>
      <div class="controls after">
        {buttons}
        {view.offers.review && <ReviewButton session={session} />}
      </div>
    </>
  );
}

function Stars({ count }: { count: number }): JSX.Element {
  return (
    <svg class="stars" viewBox="-15 -15 90 29" role="img" aria-label={useText(ENDING_TEXT).stars(count)}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <g key={index} transform={`translate(${index * 30})`}>
          <path
            class={index < count ? "earned" : undefined}
            style={{ "--index": index }}
            d="M0-12l4 7.5 8.5 1.5-6 6 1.2 8.5L0 7.7l-7.7 3.8L-6.5 3l-6-6L-4-4.5z"
          />
        </g>
      ))}
    </svg>
  );
}

function ReviewButton({ session }: { session: Session }): JSX.Element {
  const text = useText(ENDING_TEXT);
  const { loadReview } = usePage();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{text.analysis}</Button>
      {isOpen && loadReview && (
        <Dialog title={text.analysis} onClose={() => setOpen(false)}>
          <Review session={session} load={loadReview} />
        </Dialog>
      )}
    </>
  );
}

/** The table and its words load with the first review, like the solver behind them. */
function Review({ session, load }: { session: Session; load: NonNullable<Page["loadReview"]> }): JSX.Element {
  const [loaded, task] = useLoaded(() => Promise.all([loadCode(load), session.review()]), [session]);
  if (!loaded) return <TaskStatus task={task} />;
  const [{ ReviewTable }, steps] = loaded;
  return <ReviewTable steps={steps} />;
}
