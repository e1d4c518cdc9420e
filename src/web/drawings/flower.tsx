import type { JSX } from "preact";
import { Face, type Mood, Stroke } from "./parts.js";

/** Each petal's place around the heart, in the order they fall, and where it lands. */
const PETALS: readonly (readonly [hour: number, x: number])[] = [
  [2, 168],
  [7, 72],
  [11, 44],
  [4, 196],
  [9, 96],
  [1, 146],
  [6, 58],
  [10, 28],
  [3, 210],
  [8, 84],
  [5, 182],
  [0, 156],
];

export function Flower({ step, mood }: { step: number; mood: Mood }): JSX.Element {
  return (
    <>
      <Stroke kind="stem" d="M120 185q-8-50 0-96" />
      <Stroke kind="leaf" d="M117 164q-26 2-34-24 26-2 34 24zM117 152q24 2 35-21-25-4-35 21z" />
      {PETALS.map(([hour, x], order) => {
        const fallen = `translate(${x + (x < 120 ? -26 : 26)}px, ${181 + (order % 3) * 3}px) rotate(${x < 120 ? 86 : 274}deg) scale(0.7)`;
        const transform = order < step ? fallen : `translate(120px, 70px) rotate(${hour * 30}deg) scale(1)`;
        return (
          <path
            key={hour}
            class={`petal moving ${hour % 2 ? "pale" : ""}`}
            style={{ transform }}
            d="M0-16c-16-14-12-40 0-40s16 26 0 40z"
          />
        );
      })}
      <circle class="heart" cx="120" cy="70" r="21" />
      <Face x={120} y={70} mood={mood} />
    </>
  );
}
