import type { ComponentChildren, JSX } from "preact";

/** Cuts so many columns into even runs of `most` at most, as pairs of a start and an end. */
export function slices(count: number, most: number): [start: number, end: number][] {
  const runs = Math.ceil(count / most);
  const size = Math.ceil(count / runs);
  return Array.from({ length: runs }, (_, run) => [run * size, Math.min(count, (run + 1) * size)]);
}

interface ScrollingTableProps {
  readonly class: string;
  readonly label: string;
  /** How many narrow columns it has, from which the printed size follows. */
  readonly columns?: number;
  readonly children: ComponentChildren;
}

/** A table that scrolls sideways within its card, while its first column stays in view. */
export function ScrollingTable({
  class: className,
  label,
  columns,
  children,
}: ScrollingTableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus.
    <section class={`scrolling ${className}`} aria-label={label} tabIndex={0}>
      <table style={{ "--columns": columns }}>{children}</table>
    </section>
  );
}
