import type { ComponentChildren, JSX } from "preact";
import type { Drawing } from "../../core/lesson.js";
import type { RoundView } from "../../session/view.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Picture } from "../drawings/picture.js";
import { Emoji } from "../ui/emoji.js";
import { Facts } from "./facts.js";

export interface StageProps {
  readonly view: RoundView;
  readonly drawing: Drawing;
  /** What is added to the drawing for a win. */
  readonly finale?: ComponentChildren;
  readonly messages: ComponentChildren;
}

/** All that a player looks at: the drawing, the word's picture, the word (`children`) and what is said of it. */
export function Stage(props: StageProps & { children: ComponentChildren }): JSX.Element {
  const { view, drawing, finale, messages, children } = props;
  const text = useText(PAGE_TEXT);
  const picture = view.hint?.picture;
  return (
    <div class="stage">
      <div class={picture ? "scene illustrated" : "scene"}>
        <Picture drawing={drawing} view={view} wasRight={view.turns.at(-1)?.hit}>
          {finale}
        </Picture>
        {picture && (
          <div class="illustration">
            <Emoji picture={picture} label={text.wordPicture} />
          </div>
        )}
        <Facts view={view} />
      </div>
      {children}
      <div class="messages">{messages}</div>
    </div>
  );
}
