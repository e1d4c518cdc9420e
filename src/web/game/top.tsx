import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Status } from "../../core/board.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { IconButton } from "../ui/icon.js";
import { RepeatButton } from "./controls.js";

interface TopProps {
  readonly status: Status;
  readonly nextLabel?: string;
  readonly hasSounds: boolean;
  readonly tools?: ComponentChildren;
  readonly onNext: () => void;
  readonly onRepeat: () => void;
}

/** The verdict and the button that follows it. They head the game, except where a thumb needs them at its foot. */
export function Top({ status, nextLabel, hasSounds, tools, onNext, onRepeat }: TopProps): JSX.Element {
  const { change } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const verdict = useRef<HTMLParagraphElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const isTyping = useRef(false);
  const isOver = status !== "playing";

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      isTyping.current = true;
      if (event.key !== "Enter" || event.target !== verdict.current) return;
      event.preventDefault();
      if (!event.repeat) next.current?.focus();
    }
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", () => Object.assign(isTyping, { current: false }), options);
    return () => listeners.abort();
  }, []);

  // Whoever types a word tends to end it with Enter, which on the button would wipe the verdict unseen.
  useLayoutEffect(() => {
    if (isOver) (isTyping.current ? verdict : next).current?.focus();
    else if (document.activeElement === next.current) verdict.current?.focus();
  }, [isOver]);

  return (
    <div class="top">
      <p ref={verdict} class="verdict" tabIndex={-1}>
        {{ playing: text.goodLuck, won: game.victory, lost: game.defeat }[status]}
      </p>
      <Button kind="primary" buttonRef={next} isOff={!isOver} onClick={onNext}>
        {nextLabel ?? text.newGame}
      </Button>
      <RepeatButton onClick={onRepeat} />
      {tools}
      <IconButton
        icon={hasSounds ? "music" : "muted"}
        label={hasSounds ? text.mute : text.unmute}
        onClick={() => change({ sounds: !hasSounds })}
      />
      {document.fullscreenEnabled && (
        <IconButton icon="fullScreen" label={text.fullScreen} onClick={toggleFullScreen} />
      )}
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
