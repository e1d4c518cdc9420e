import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../core/board.js";
import type { Drawing } from "../../core/lesson.js";
import { stepsShown } from "../../core/steps.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { useCode } from "../ui/use-code.js";
import { EmptyGallows, Freed, Gallows } from "./gallows.js";
import { Daisies, Ground, type Mood, Sparkles, Sun } from "./parts.js";
import "./drawings.css";

const VIEW_BOX = "0 0 240 200";

interface SceneProps {
  readonly drawing: Drawing;
  readonly misses: number;
  readonly lives: number;
  readonly mood: Mood;
  /** A win undoes every miss: the figure goes free, the snowman stands again and the petals fly back. */
  readonly isSaved: boolean;
}

function Scene({ drawing, misses, lives, mood, isSaved }: SceneProps): JSX.Element {
  const [gentle] = useCode(() => import("./gentle.js"), drawing !== "gallows");
  const step = isSaved ? 0 : stepsShown(misses, lives);
  return (
    <>
      <Ground />
      {/* The sun has a face, so that someone reacts before the figure has a head. */}
      {drawing === "snowman" ? (
        gentle && <gentle.Thaw step={step} />
      ) : (
        <Sun x={208} y={32} scale={0.95} mood={mood} />
      )}
      <g class="hero">
        {drawing === "gallows" &&
          (isSaved ? <Freed /> : <Gallows misses={misses} lives={lives} mood={mood} />)}
        {drawing === "snowman" && gentle && <gentle.Snowman step={step} mood={mood} />}
        {drawing === "flower" && gentle && <gentle.Flower step={step} mood={mood} />}
      </g>
    </>
  );
}

function moodOf({ status, misses, lives }: View, wasRight?: boolean): Mood {
  if (status !== "playing") return status === "won" ? "joyful" : "sad";
  if (wasRight) return "joyful";
  if (misses > (lives ?? 0)) return "worried";
  return wasRight === false ? "startled" : "happy";
}

interface PictureProps {
  readonly drawing: Drawing;
  readonly view: View;
  /** How the last guess went, if there was one. */
  readonly wasRight?: boolean;
  /** Drawn behind the figure. */
  readonly children?: ComponentChildren;
}

/** The drawing for a game. With unlimited lives there is none. */
export function Picture({ drawing, view, wasRight, children }: PictureProps): JSX.Element | null {
  const text = useText(PAGE_TEXT);
  const lives = (view.lives ?? 0) + view.misses;
  // Giving up completes the drawing, like any other loss.
  const misses = view.status === "lost" ? lives : view.misses;
  const mood = moodOf(view, wasRight);
  const isSaved = view.status === "won";
  const share = view.found / (view.total || 1);
  const latest = (
    <>
      <Scene drawing={drawing} misses={misses} lives={lives} mood={mood} isSaved={isSaved} />
      <Daisies share={share} />
    </>
  );
  // A new piece or daisy grows from nothing, so it can start a frame late and the letter need not wait for it.
  const [scene, setScene] = useState(latest);
  useEffect(() => setScene(latest), [drawing, misses, lives, mood, isSaved, share]);
  if (view.lives === null) return null;
  const label = isSaved ? text.drawingSaved[drawing] : text.drawingState[drawing](misses, lives);
  return (
    <div class="picture">
      <svg class="drawing" viewBox={VIEW_BOX} role="img" aria-label={label}>
        {children}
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
      <Scene drawing={drawing} misses={0} lives={1} mood="joyful" isSaved />
      <Sparkles />
    </svg>
  );
}
