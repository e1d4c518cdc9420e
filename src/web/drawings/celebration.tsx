import type { JSX } from "preact";
import { Sparkles } from "./parts.js";
import "./celebration.css";

const COLOURS = ["#e5484d", "#ff9f43", "#ffd45c", "#5cc27a", "#5b9df0", "#9b7bf0"];

/** Where things float, clear of the figure in the middle: x, y and a turn in degrees. */
const PLACES = [
  [34, 92, -12],
  [204, 104, 14],
  [62, 48, 8],
  [180, 78, -8],
  [66, 134, -16],
  [186, 146, 10],
] as const;

/** Each is drawn around its own origin, once at every place. */
const SHAPES = {
  balloons: "M0 8c-15-8-11-28 0-28s15 20 0 28zq-5 9 0 18-5-9 0-18",
  butterflies: "M0 0c-8-17-22-8-9 1-9 8 2 16 9-1 7 17 18 9 9 1C22-8 8-17 0 0z",
  confetti: "M-14-10l6-2 2 5-6 2zM8-4l6 3-2 4-6-3zM-6 10l5-1 1 6-5 1z",
  notes: "M-4 6a5 4 0 1 1-2-3v-17l17-4v20a5 4 0 1 1-2-3v-11l-13 3z",
  love: "M0 10c-20-13-8-27 0-17 8-10 20 4 0 17z",
} as const;

const DECORATIONS = [undefined, ...(Object.keys(SHAPES) as (keyof typeof SHAPES)[])];
const DANCES = ["jump", "sway", "spin", "somersault", "float"];

/** What surrounds the saved figure, and how it dances. Both change with `variant`, each at its own pace. */
export function Celebration({ variant, hasRainbow }: { variant: number; hasRainbow: boolean }): JSX.Element {
  const shape = DECORATIONS[variant % DECORATIONS.length];
  return (
    <g class={`celebration ${DANCES[variant % DANCES.length]}`}>
      {hasRainbow &&
        COLOURS.map((colour, band) => {
          const radius = 112 - band * 6;
          const arc = `M${120 - radius} 184a${radius} ${radius + 50} 0 0 1 ${2 * radius} 0`;
          return <path key={colour} class="rainbow" stroke={colour} d={arc} pathLength={1} />;
        })}
      {shape ? (
        PLACES.map(([x, y, turn], index) => (
          <g key={x} transform={`translate(${x} ${y}) rotate(${turn})`}>
            <path
              class={`decoration ${shape}`}
              style={{ "--index": index }}
              fill={COLOURS[index]}
              d={SHAPES[shape]}
            />
          </g>
        ))
      ) : (
        <Sparkles />
      )}
    </g>
  );
}
