import type { JSX } from "preact";
import { Cloud, Face, type Mood, Stroke, Sun } from "./parts.js";

/** The height of the lower ball and of the upper one, from step 7, when they begin to melt, to step 12. */
const MELTING: readonly (readonly [number, number])[] = [
  [1, 1],
  [0.9, 0.7],
  [0.8, 0.35],
  [0.6, 0],
  [0.3, 0],
  [0, 0],
];
const GROUND = 184;
const LOWER_HEIGHT = 58;
const UPPER_HEIGHT = 40;

function placed(x: number, y: number, rest: string = ""): { transform: string } {
  return { transform: `translate(${x}px, ${y}px) ${rest}` };
}

/** The sun comes out, and grows. */
export function Thaw({ step }: { step: number }): JSX.Element {
  return step >= 1 ? (
    <Sun x={204} y={36} scale={0.8 + step / 30} hasRays={step >= 2} />
  ) : (
    <Cloud x={188} y={44} />
  );
}

/** He loses his hat, arms and scarf, and then sinks into a puddle. */
export function Snowman({ step, mood }: { step: number; mood: Mood }): JSX.Element {
  const [lower, upper] = MELTING[Math.max(0, step - 7)] ?? [0, 0];
  const waist = GROUND - lower * LOWER_HEIGHT;
  const neck = waist - upper * UPPER_HEIGHT;
  const isMelted = lower === 0;
  return (
    <>
      <ellipse
        class="puddle moving"
        rx="90"
        ry="9"
        style={placed(120, GROUND, `scale(${step < 4 ? 0 : 0.3 + step / 18})`)}
      />
      <g class="moving" style={placed(120, GROUND, `scale(${isMelted ? 0 : 1}, ${lower})`)}>
        <ellipse class="snow" cy="-32" rx="41" ry="33" />
      </g>
      <g class="moving" style={placed(120, waist + 3, `scale(${upper && 1}, ${upper})`)}>
        <ellipse class="snow" cy="-21" rx="30" ry="26" />
        <path class="buttons" d="M0-24h0M0-11h0" />
      </g>
      <g class="moving" style={step < 5 ? placed(94, 104) : placed(62, 184, "rotate(-28deg)")}>
        <Stroke kind="twig" d="M0 0l-32-17m10 5l-3-11m3 11l-11 3" />
      </g>
      <g class="moving" style={step < 6 ? placed(146, 104) : placed(186, 184, "rotate(28deg)")}>
        <Stroke kind="twig" d="M0 0l32-17m-10 5l3-11m-3 11l11 3" />
      </g>
      <g class="moving" style={placed(120, isMelted ? GROUND - 2 : neck - 18)}>
        {!isMelted && <circle class="snow" r="22" />}
        <Face x={0} y={1} mood={mood} />
        <path class="carrot" d="M0-1l17 4-17 3z" />
      </g>
      <g class="moving" style={step < 7 ? placed(120, 88) : placed(176, 186, "scale(0.8, 0.35)")}>
        <Stroke kind="red" d="M-20-4q20 8 40 0l1 8-6 2 3 20-10 2-2-20q-14 2-27-4z" />
      </g>
      <g
        class="moving"
        style={step < 3 ? placed(118, 51, "rotate(-8deg)") : placed(50, 176, "rotate(-24deg)")}
      >
        <Stroke kind="hat" d="M-22 0h44-9v-24h-26v24z" />
        <Stroke kind="ribbon" d="M-11-6h22" />
      </g>
    </>
  );
}
