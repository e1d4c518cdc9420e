import * as v from "valibot";
import type { Assignment } from "../classroom/assignment.js";
import type { List } from "../classroom/list.js";
import { hash } from "../core/random.js";
import { addList, changeList, LIST_FORMAT, loadLists } from "./saved-lists.js";
import type { Vault } from "./vault.js";

export interface RestoredLists {
  /** Those added, and those that gained an assignment. */
  readonly taken: number;
  /** The titles of the lists that are now there in two versions. */
  readonly keptTwice: readonly string[];
  readonly isSaved: boolean;
}

/** What the teacher wrote and set. The schema gives fields one order, wherever the list comes from. */
function draftOf(list: List): string {
  const { title, language, entries, options } = v.parse(LIST_FORMAT.schema, list);
  return JSON.stringify([title, language, entries, options]);
}

function withAssignments(list: List, dropped: readonly Assignment[], added: readonly Assignment[]): List {
  const kept = (list.assignments ?? []).filter(({ id }) => !dropped.some((other) => other.id === id));
  return { ...list, assignments: [...kept, ...added] };
}

/**
 * Adds a backup's lists. One that was edited on both sides is kept twice, since neither version can be known
 * to be the wrong one. An assignment belongs to one list alone: that which has its latest version.
 */
export async function restoreLists(vault: Vault, incoming: readonly List[]): Promise<RestoredLists> {
  const present = await loadLists(vault);
  const drafts = new Map(present.map((list) => [list.id, draftOf(list)]));
  const twins = new Map([...drafts].map(([id, draft]) => [draft, id]));
  const held = new Map(
    present.flatMap((list) => (list.assignments ?? []).map(({ id, version }) => [id, { list, version }])),
  );
  const keptTwice: string[] = [];
  const saves: Promise<boolean>[] = [];
  const change = (id: string, edit: (latest: List) => List): void =>
    void saves.push(changeList(vault, id, edit).then(({ isSaved }) => isSaved));
  let taken = 0;

  for (const list of incoming) {
    const draft = draftOf(list);
    const freeId = drafts.has(list.id) ? `${list.id.slice(0, 60)}-${hash(draft).toString(36)}` : list.id;
    const id = drafts.get(list.id) === draft ? list.id : (twins.get(draft) ?? freeId);
    const later = list.assignments?.filter((each) => each.version > (held.get(each.id)?.version ?? 0));
    for (const assignment of later ?? []) {
      const holder = held.get(assignment.id)?.list.id;
      if (holder && holder !== id) change(holder, (latest) => withAssignments(latest, [assignment], []));
    }
    if (!drafts.has(id)) {
      saves.push(addList(vault, { ...list, id, assignments: later }));
      if (id !== list.id) keptTwice.push(list.title);
    } else if (later?.length) change(id, (latest) => withAssignments(latest, later, later));
    else continue;
    taken++;
  }
  return { taken, keptTwice, isSaved: (await Promise.all(saves)).every(Boolean) };
}
