import type { JSX } from "preact";
import { stepsShown } from "../../core/steps.js";
import { Face, type Mood, Stroke } from "./parts.js";

const WOODEN_STEPS = 5;

function Head({ mood }: { mood: Mood }): JSX.Element {
  return (
    <g>
      <Stroke kind="skin" d="M156 50a18 18 0 1 0 .1 0" />
      <Stroke kind="red" d="M136 59c-2-12 30-19 39-7 2 7-30 3-39 7z" />
      <Face x={156} y={70} mood={mood} />
    </g>
  );
}

function Body(): JSX.Element {
  return (
    <g>
      <Stroke kind="white" d="M148 87h16q8 20 7 42h-30q-1-22 7-42z" />
      <Stroke kind="stripe" d="M147 98h18M145 108h22M144 118h24" />
    </g>
  );
}

/** The twelve steps, in the order of the text drawing. */
function steps(mood: Mood): JSX.Element[] {
  return [
    <Stroke key="base" kind="wood" d="M34 182q36-3 72-1" />,
    <Stroke key="foot" kind="wood" d="M66 180q-2-38 0-76" />,
    <Stroke key="post" kind="wood" d="M66 104q2-44 0-86" />,
    <Stroke key="brace" kind="wood thin" d="M67 58q16-20 35-36" />,
    <Stroke key="beam" kind="wood" d="M54 22q58-4 116-1" />,
    <Stroke key="rope" kind="rope" d="M156 22q1 14 0 28" />,
    <Head key="head" mood={mood} />,
    <Body key="body" />,
    <Stroke key="left-arm" d="M146 94q-12 6-20 21m0 0l-6 2m6-2l1 7" />,
    <Stroke key="right-arm" d="M166 94q12 6 20 21m0 0l6 2m-6-2l-1 7" />,
    <Stroke key="left-leg" d="M149 130q-1 16-5 30l-9 1" />,
    <Stroke key="right-leg" d="M163 130q1 16 5 30l9 1" />,
  ];
}

/** One piece for each miss so far. With fewer than twelve lives, a piece holds several steps. */
export function Gallows({ misses, lives, mood }: { misses: number; lives: number; mood: Mood }): JSX.Element {
  const all = steps(mood);
  const ends = Array.from({ length: misses }, (_, miss) => stepsShown(miss + 1, lives));
  return (
    <g class="figure">
      {ends.map((end, piece) => (
        <g key={end} class="piece">
          {all.slice(ends[piece - 1] ?? 0, end)}
        </g>
      ))}
    </g>
  );
}

/** The wood alone, as it stands behind the figure on a poster. */
export function EmptyGallows(): JSX.Element {
  return <g transform="translate(-4 103) scale(0.45)">{steps("happy").slice(0, WOODEN_STEPS)}</g>;
}

/** The figure on the grass, jumping for joy. */
export function Freed(): JSX.Element {
  return (
    <g transform="translate(-67 -11) scale(1.2)">
      <Stroke d="M146 96q-14-4-22-20m0 0l-6-2m6 2l1-7M166 96q14-4 22-20m0 0l6-2m-6 2l-1-7" />
      <Stroke d="M149 130q-3 16-10 30l-9-1M163 130q3 16 10 30l9-1" />
      <Head mood="joyful" />
      <Body />
    </g>
  );
}
