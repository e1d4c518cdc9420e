import type { JSX } from "preact";
import type { View } from "../../core/board.js";
import { DRAWINGS, type Drawing } from "../../core/lesson.js";
import { stepsShown } from "../../core/steps.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Flower } from "./flower.js";
import { Gallows } from "./gallows.js";
import { Ground, type Mood } from "./parts.js";
import { Snowman } from "./snowman.js";

const VIEW_BOX = "0 0 240 200";

function Scene({
  drawing,
  misses,
  lives,
  mood,
}: {
  drawing: Drawing;
  misses: number;
  lives: number;
  mood: Mood;
}): JSX.Element {
  const step = stepsShown(misses, lives);
  return (
    <>
      <Ground />
      {drawing === "gallows" && <Gallows misses={misses} lives={lives} mood={mood} />}
      {drawing === "snowman" && <Snowman step={step} mood={mood} />}
      {drawing === "flower" && <Flower step={step} mood={mood} />}
    </>
  );
}

function moodOf({ status, misses, lives }: View): Mood {
  if (status === "playing") return misses > (lives ?? 0) ? "worried" : "happy";
  return status === "won" ? "happy" : "sad";
}

/** The drawing for a game. With unlimited lives there is none. */
export function Picture({ drawing, view }: { drawing: Drawing; view: View }): JSX.Element | null {
  const text = useText(PAGE_TEXT);
  if (view.lives === null) return null;
  const lives = view.lives + view.misses;
  // Giving up completes the drawing, like any other loss.
  const misses = view.status === "lost" ? lives : view.misses;
  return (
    <div class="picture">
      <svg
        class="drawing"
        viewBox={VIEW_BOX}
        role="img"
        aria-label={text.drawingState[drawing](misses, lives)}
      >
        <Scene drawing={drawing} misses={misses} lives={lives} mood={moodOf(view)} />
      </svg>
    </div>
  );
}

export function DrawingChoice({
  value,
  onChange,
}: {
  value: Drawing;
  onChange: (drawing: Drawing) => void;
}): JSX.Element {
  const text = useText(PAGE_TEXT);
  return (
    <fieldset class="drawing-choice">
      <legend class="visually-hidden">{text.chooseDrawing}</legend>
      {DRAWINGS.map((drawing) => (
        <label key={drawing} class={drawing === value ? "chosen" : undefined}>
          <svg class="drawing" viewBox={VIEW_BOX} aria-hidden="true">
            <Scene drawing={drawing} misses={drawing === "gallows" ? 1 : 0} lives={1} mood="happy" />
          </svg>
          <span>
            <input
              type="radio"
              name="drawing"
              checked={drawing === value}
              onChange={() => onChange(drawing)}
            />
            {text.drawings[drawing]}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
