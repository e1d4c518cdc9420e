import type { ComponentChildren, JSX } from "preact";
import "./charts.css";

/** Charts here are lists and tables with their figures in words, so a screen reader needs nothing else. */

/** For counts that fall by orders of magnitude. */
export function logShare(count: number, most: number): number {
  return Math.log1p(count) / (Math.log1p(most) || 1);
}

/** A horizontal bar, `share` from 0 to 1, under its value. */
export function Bar({ share, children }: { share: number; children: ComponentChildren }): JSX.Element {
  return (
    <span class="bar" style={{ "--share": share }}>
      {children}
    </span>
  );
}

export interface Column {
  readonly label: string;
  readonly count: number;
  readonly share: number;
  /** The label and the count as a sentence. */
  readonly spoken: string;
}

export function ColumnChart({ columns }: { columns: readonly Column[] }): JSX.Element {
  return (
    <ol class="columns">
      {columns.map(({ label, count, share, spoken }) => (
        <li key={spoken} style={{ "--share": share }}>
          <span aria-hidden="true">
            {count > 0 && count}
            <b>{label}</b>
          </span>
          <span class="visually-hidden">{spoken}</span>
        </li>
      ))}
    </ol>
  );
}
