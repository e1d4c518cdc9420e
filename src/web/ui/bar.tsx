import type { ComponentChildren, JSX } from "preact";

/** One bar of a chart, `share` from 0 to 1, with its value in words: charts here are tables, readable as such. */
export function Bar({ share, children }: { share: number; children: ComponentChildren }): JSX.Element {
  return (
    <span class="bar" style={{ "--share": share }}>
      {children}
    </span>
  );
}
