import type { JSX } from "preact";

export type Mood = "joyful" | "happy" | "startled" | "worried" | "sad";

const MOUTHS: Record<Mood, string> = {
  joyful: "M-6 4q6 12 12 0z",
  happy: "M-6 4q6 7 12 0",
  startled: "M0 5a2.5 3 0 1 0 .1 0",
  worried: "M-5 7q2.5-2 5 0t5 0",
  sad: "M-5 9q5-6 10 0",
};

/** A line that draws itself. Its length counts as 1, so one animation serves them all. */
export function Stroke({ d, kind = "" }: { d: string; kind?: string }): JSX.Element {
  return <path class={`stroke ${kind}`} d={d} pathLength={1} />;
}

export function Face({ x, y, mood }: { x: number; y: number; mood: Mood }): JSX.Element {
  return (
    <g class="face" transform={`translate(${x} ${y})`}>
      <path class="cheeks" d="M-11 3h0M11 3h0" />
      {mood === "joyful" ? <path d="M-9-2q3-4 6 0M3-2q3-4 6 0" /> : <path class="eyes" d="M-6-3v1M6-3v1" />}
      <path class={mood} d={MOUTHS[mood]} />
    </g>
  );
}

export function Sun({
  x,
  y,
  scale,
  mood,
  hasRays = true,
}: {
  x: number;
  y: number;
  scale: number;
  mood?: Mood;
  hasRays?: boolean;
}): JSX.Element {
  return (
    <g class="sun" transform={`translate(${x} ${y}) scale(${scale})`}>
      <circle r="16" />
      {mood && <Face x={0} y={-1} mood={mood} />}
      {hasRays && <path d="M0-22v-6M0 22v6M-22 0h-6M22 0h6M16-16l4-4M-16 16l-4 4M16 16l4 4M-16-16l-4-4" />}
    </g>
  );
}

export function Ground(): JSX.Element {
  return (
    <path class="grass" d="M8 188q56-5 112-2t112 0M18 186l-3-8m6 8l2-10m178 10l-2-8m6 8l1-11m3 11l4-7" />
  );
}

/** Where the daisies come up, in order. */
const DAISIES = [224, 14, 192, 28, 208, 176];

/** A meadow that flowers as the word fills. `share` goes from 0 to 1. */
export function Daisies({ share }: { share: number }): JSX.Element {
  return (
    <g>
      {DAISIES.slice(0, Math.ceil(share * DAISIES.length)).map((x, index) => (
        <g key={x} transform={`translate(${x} 189) scale(${1.15 - (index % 3) * 0.2})`}>
          <g class="sprout">
            <path class="grass" d="M0 0v-16" />
            <g class="daisy">
              <path d="M-3-23c-3-9 9-9 6 0 9-3 9 9 0 6 3 9-9 9-6 0-9 3-9-9 0-6z" />
              <circle cy="-20" r="2.5" />
            </g>
          </g>
        </g>
      ))}
    </g>
  );
}

export function Cloud({ x, y }: { x: number; y: number }): JSX.Element {
  return <path class="cloud" d={`M${x} ${y}a8 8 0 0 1 2-15 11 11 0 0 1 21-2 8.5 8.5 0 0 1 3 17z`} />;
}

const SPARKLES = [
  [38, 82, 1],
  [68, 52, 0.6],
  [72, 146, 0.7],
  [182, 78, 0.7],
  [206, 112, 1.1],
  [184, 146, 0.6],
] as const;

export function Sparkles(): JSX.Element {
  return (
    <g class="sparkles">
      {SPARKLES.map(([x, y, scale], index) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <path style={{ "--index": index }} d="M0-11q2 9 11 11-9 2-11 11-2-9-11-11 9-2 11-11z" />
        </g>
      ))}
    </g>
  );
}
