import type { Selection } from "../../words/selection.js";

/** What this tab alone remembers. It rides on the browser's history, and so outlasts a reload but not the visit. */
interface TabMemory {
  /** Of the games shown, the latest first. */
  readonly gameAddresses?: readonly string[];
  /** The last choices for a list of built-in words. */
  readonly preparation?: { readonly selection: Selection; readonly count: number };
  /** The words that were swapped out of the list being edited, under its id. */
  readonly rejected?: Readonly<Record<string, readonly string[]>>;
}

let memory: TabMemory = history.state?.memory ?? {};

export function recall(): TabMemory {
  return memory;
}

export function remember(changes: TabMemory): void {
  memory = { ...memory, ...changes };
  history.replaceState({ ...history.state, memory }, "");
}

addEventListener("hashchange", () => remember({}));
