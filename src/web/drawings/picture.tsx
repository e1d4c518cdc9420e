import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "../../core/board.js";
import type { Drawing } from "../../core/lesson.js";
import { stepsShown } from "../../core/steps.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Flower } from "./flower.js";
import { EmptyGallows, Freed, Gallows } from "./gallows.js";
import { Ground, type Mood, Sparkles } from "./parts.js";
import { Snowman } from "./snowman.js";

const VIEW_BOX = "0 0 240 200";

interface SceneProps {
  readonly drawing: Drawing;
  readonly misses: number;
  readonly lives: number;
  readonly mood: Mood;
}

/** A win undoes every miss: the figure goes free, the snowman stands again and the petals fly back. */
function Scene({ drawing, misses, lives, mood }: SceneProps): JSX.Element {
  const isSaved = mood === "joyful";
  const step = isSaved ? 0 : stepsShown(misses, lives);
  return (
    <>
      <Ground />
      {drawing === "gallows" && (isSaved ? <Freed /> : <Gallows misses={misses} lives={lives} mood={mood} />)}
      {drawing === "snowman" && <Snowman step={step} mood={mood} />}
      {drawing === "flower" && <Flower step={step} mood={mood} />}
      {isSaved && <Sparkles />}
    </>
  );
}

function moodOf({ status, misses, lives }: View): Mood {
  if (status === "playing") return misses > (lives ?? 0) ? "worried" : "happy";
  return status === "won" ? "joyful" : "sad";
}

/** The drawing for a game. With unlimited lives there is none. */
export function Picture({ drawing, view }: { drawing: Drawing; view: View }): JSX.Element | null {
  const text = useText(PAGE_TEXT);
  const lives = (view.lives ?? 0) + view.misses;
  // Giving up completes the drawing, like any other loss.
  const misses = view.status === "lost" ? lives : view.misses;
  const mood = moodOf(view);
  // Most moves leave the drawing as it is.
  const scene = useMemo(
    () => <Scene drawing={drawing} misses={misses} lives={lives} mood={mood} />,
    [drawing, misses, lives, mood],
  );
  if (view.lives === null) return null;
  const label =
    view.status === "won" ? text.drawingSaved[drawing] : text.drawingState[drawing](misses, lives);
  return (
    <div class="picture">
      <svg class="drawing" viewBox={VIEW_BOX} role="img" aria-label={label}>
        {scene}
      </svg>
    </div>
  );
}

/** A drawing at its best, outside any game. */
export function Poster({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <svg class="drawing" viewBox={VIEW_BOX} aria-hidden="true">
      {drawing === "gallows" && <EmptyGallows />}
      <Scene drawing={drawing} misses={0} lives={1} mood="joyful" />
    </svg>
  );
}
