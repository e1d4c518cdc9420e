/** A group inside another is named by its path: « Semaine 1 · Noms ». */
const INSIDE = " · ";

/** In a column of groups, a row that has none. An empty cell would take the group above it. */
export const NO_GROUP = "-";

export function groupPath(names: readonly (string | undefined)[]): string {
  return names.filter(Boolean).join(INSIDE);
}

export function groupNames(group: string): string[] {
  return group.split(INSIDE);
}

/** Whether an entry is in the chosen group, or in one inside it. With no choice, every entry is. */
export function isInGroup({ group }: { readonly group?: string }, chosen: string | undefined): boolean {
  return chosen === undefined || `${group}${INSIDE}`.startsWith(chosen + INSIDE);
}

/** Every group that can be chosen, each before those inside it. */
export function groupsOf(entries: readonly { readonly group?: string }[]): string[] {
  const paths = [...new Set(entries.flatMap(({ group }) => group ?? []))].map(groupNames);
  return [
    ...new Set(paths.flatMap((names) => names.map((_, depth) => groupPath(names.slice(0, depth + 1))))),
  ];
}
