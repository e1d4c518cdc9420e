import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { currentAddress, forgetGameAddress } from "../ui/game-address.js";
import type { LiveSession } from "./use-session.js";
import { Waiting } from "./waiting.js";
import "./opening.css";

/** Whether the page is still at the address that it was opened with. */
let isArriving = true;
addEventListener("hashchange", () => {
  isArriving = false;
});

/** A mode's opening screen and its game have an address each, so that Back leads from one to the other. */
export interface OpeningState {
  readonly isShown: boolean;
  /** Whether a game has been started, which no new one may replace. */
  readonly canResume: boolean;
  /** Leaves the game for the opening screen. */
  show(): void;
  /** Goes to the game, which `deal` makes unless there is one to resume. */
  play(deal?: () => Promise<unknown>): Promise<void>;
}

export function useOpening({ session, isReady, redraw }: LiveSession, address: string): OpeningState {
  const gameAddress = `${address.replace(/\/$/, "")}/play`;
  const { view } = session;
  const isPlaying = view?.status === "playing";
  const canResume = isPlaying && (view.turns.length > 0 || view.clueAsked || view.helped);
  const isAtGame = currentAddress() === gameAddress;
  const isShown = isReady && !(isAtGame && view);

  useLayoutEffect(() => {
    if (!isShown) return;
    forgetGameAddress(currentAddress());
    if (!isPlaying) forgetGameAddress(gameAddress);
    if (isAtGame) location.replace(address);
    // A player who comes back to the page finds the game where they left it.
    if (isArriving && isPlaying) {
      // While the page is loading, `location.assign` would replace the entry that Back needs.
      history.pushState(null, "", gameAddress);
      dispatchEvent(new Event("hashchange"));
    }
    redraw();
  }, [isShown, isPlaying]);

  async function play(deal?: () => Promise<unknown>): Promise<void> {
    const from = location.hash;
    if (deal && !canResume) {
      if (isPlaying) await session.withdraw();
      await deal();
    }
    // The player may have gone elsewhere while the words were loading.
    if (location.hash === from) location.assign(gameAddress);
  }

  return { isShown, canResume, show: () => location.assign(address), play };
}

interface OpeningProps {
  readonly live: LiveSession;
  readonly state: OpeningState;
  readonly deal: () => Promise<unknown>;
  /** What the game is, beside or above its choices. */
  readonly introduction: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The screen before a game: a few choices, and one button under the thumb. */
export function Opening({ live: { task }, state, deal, introduction, children }: OpeningProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  return (
    <div class="opening">
      <div class="introduction">{introduction}</div>
      <div class="choices">
        {children}
        <div class="start">
          <Waiting task={task} />
          <Button kind="primary" onClick={() => task.run(() => state.play(deal))}>
            {state.canResume ? text.resumeGame : text.newGame}
          </Button>
        </div>
      </div>
    </div>
  );
}
