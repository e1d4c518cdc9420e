import type { JSX } from "preact";
import type { View } from "../../core/board.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Icon } from "../ui/icon.js";

/** The lives, the progress and the misses. */
export function Facts({ view }: { view: View }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const { lives, misses, found, total, missed, missedWords } = view;
  const hearts = Array.from({ length: lives === null ? 0 : lives + misses }, (_, heart) => heart);
  return (
    <div class="facts">
      <div class="lives">
        <strong>{lives === null ? game.misses(misses) : text.lives(lives)}</strong>
        <span class="hearts">
          {hearts.map((heart) => (
            <span key={heart} class={heart < (lives ?? 0) ? undefined : "spent"}>
              <Icon name="heart" />
            </span>
          ))}
        </span>
      </div>
      <p>{game.progress(found, total)}</p>
      <p class="misses">
        {misses > 0 && game.labelled(game.wrong, "")}
        <b>{[...missed, ...missedWords].join(" ")}</b>
      </p>
    </div>
  );
}
