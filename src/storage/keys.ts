/**
 * Every kind of thing that is stored, by the word that its keys start with, and the room that it needs:
 * what is large may outgrow a browser's `localStorage`. The vault writes no other key, so erasing misses
 * nothing, and yet spares the other files of a folder. A test asks of each kind how a backup deals with it.
 */
export const KINDS = {
  history: "large",
  list: "large",
  source: "large",
  results: "large",
  register: "large",
  classes: "large",
  outbox: "large",
  tablet: "small",
  game: "small",
  drafts: "small",
  spare: "small",
  preferences: "small",
  // Only earlier releases wrote these two.
  settings: "small",
  attempt: "small",
} as const;

type Kind = keyof typeof KINDS;

const KEY = /^([a-z]+)(-[\w-]+)?\.jsonl?(\.damaged-\w+)?$/;

/** Nothing for a name that is not one of ours. */
export function kindOf(key: string): Kind | undefined {
  const kind = KEY.exec(key)?.[1] ?? "";
  return Object.hasOwn(KINDS, kind) ? (kind as Kind) : undefined;
}

export function isLarge(key: string): boolean {
  const kind = kindOf(key);
  return kind !== undefined && KINDS[kind] === "large";
}

export function holdsTeachersWork(key: string): boolean {
  return /^(list-|results-|classes).*\.json$/.test(key);
}
