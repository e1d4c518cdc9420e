import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

/** A screen's main heading, which also names the tab and its entry in the browser's history. */
export function Heading({ title, isHidden }: { title: string; isHidden?: boolean }): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Pendu`;
  }, [title]);
  return <h1 class={isHidden ? "visually-hidden" : undefined}>{title}</h1>;
}
