import type { JSX } from "preact";
import "./tap-shield.css";

/**
 * A double tap is one gesture, but its first half often brings a new screen, on which the second would play
 * a letter or answer a question. An unseen shield takes that second tap, and is gone a moment later.
 */

/** Covers the nearest positioned ancestor as it appears. A new `key` raises it again. */
export function TapShield(): JSX.Element {
  return <div class="tap-shield" />;
}

/** Covers the place of a button that was just tapped, whatever comes to stand there. */
export function shieldButton({ currentTarget, detail }: MouseEvent): void {
  // A key or a screen reader clicks without a pointer.
  if (detail === 0) return;
  const { top, left, width, height } = (currentTarget as Element).getBoundingClientRect();
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.style.cssText = `position:fixed;top:${top}px;left:${left}px;width:${width}px;height:${height}px`;
  shield.onanimationend = () => shield.remove();
  document.body.append(shield);
}
