import type { ComponentChildren } from "preact";
import { type Inputs, useMemo } from "preact/hooks";

/** Draws its children again only when an input changes: Preact skips an element that it is given twice. */
export function Steady({
  inputs,
  children,
}: {
  inputs: Inputs;
  children: ComponentChildren;
}): ComponentChildren {
  return useMemo(() => children, inputs);
}
