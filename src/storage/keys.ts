/**
 * Every kind of thing that is stored, by the word that its keys start with. The vault writes no other key,
 * so erasing misses nothing, and yet spares the other files of a folder.
 */
const KINDS = {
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
  settings: "small",
  /** No longer written, and still erased. */
  attempt: "small",
} as const;

type Kind = keyof typeof KINDS;

const KEY = /^([a-z]+)(-[\w-]+)?\.jsonl?(\.damaged-\w+)?$/;

/** Nothing for a name that is not one of ours. */
export function kindOf(key: string): Kind | undefined {
  const kind = KEY.exec(key)?.[1] ?? "";
  return Object.hasOwn(KINDS, kind) ? (kind as Kind) : undefined;
}

/** Whether what a key holds may outgrow the few megabytes of a browser's `localStorage`. */
export function isLarge(key: string): boolean {
  const kind = kindOf(key);
  return kind !== undefined && KINDS[kind] === "large";
}
