import type { JSX } from "preact";
import { Cloud, Sparkles, Stroke } from "./parts.js";

/** A cloud that winks. */
export function God(): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 240 200" aria-hidden="true">
      <Cloud x={16} y={44} />
      <Sparkles />
      <Stroke kind="sun" d="M122 124l-20 34h16l-8 28 32-40h-17l12-22z" />
      <Stroke kind="cloud" d="M80 130a25 25 0 0 1 2-49 36 36 0 0 1 69-8 29 29 0 0 1 12 57z" />
      <ellipse class="halo" cx="116" cy="30" rx="26" ry="7" />
      <g class="face" transform="translate(120 96) scale(1.7)">
        <path class="cheeks" d="M-13 4h0M13 4h0" />
        <path class="eyes" d="M-7-4v1" />
        <path d="M4-3q3-3 7 0M-6 5q8 6 13-2" />
      </g>
    </svg>
  );
}
