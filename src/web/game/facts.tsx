import type { JSX } from "preact";
import type { View } from "../../core/board.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import "./facts.css";

const HEART_WIDTH = 24;

/** The lives, the progress and the misses. */
export function Facts({ view }: { view: View & { written?: string } }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const { misses, found, total, missed, missedWords } = view;
  // After the game, the try is shown above the right spelling instead.
  const wrong = [view.status === "playing" && view.written, ...missed, ...missedWords]
    .filter(Boolean)
    .join(" ");
  const hearts = Array.from({ length: view.lives === null ? 0 : view.lives + misses }, (_, heart) => heart);
  // Giving up finishes the drawing, so it spends the hearts too.
  const lives = view.lives && view.status === "lost" ? 0 : view.lives;
  return (
    <div class="facts">
      <div class="lives">
        <span>{lives === null ? game.misses(misses) : text.lives(lives)}</span>
        <svg
          class="hearts"
          viewBox={`0 0 ${hearts.length * HEART_WIDTH} 24`}
          width={`${hearts.length}em`}
          aria-hidden="true"
        >
          {hearts.map((heart) => (
            <path
              key={heart}
              class={heart < (lives ?? 0) ? undefined : "spent"}
              d={`M${heart * HEART_WIDTH + 12} 21c-16-11-6-22 0-14c6-8 16 3 0 14z`}
            />
          ))}
        </svg>
      </div>
      <p>{game.progress(found, total)}</p>
      <p class="misses">
        {wrong && game.labelled(game.wrong, "")}
        <b>{wrong}</b>
      </p>
    </div>
  );
}
