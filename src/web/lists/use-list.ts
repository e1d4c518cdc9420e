import { useEffect, useRef, useState } from "preact/hooks";
import type { ListEntry } from "../../lists/entries.js";
import { changeList, loadList, type SavedList } from "../../storage/saved-lists.js";
import { usePage } from "../context.js";
import { watchOtherTabs } from "../platform/stores.js";

type Entries = readonly ListEntry[];

export interface OpenList {
  readonly list: SavedList;
  /** With every change made so far, even those not yet drawn. */
  current(): SavedList;
  /** The change shows at once, and is made again on the stored copy, which may be newer. */
  change(change: (latest: SavedList) => Partial<SavedList>): void;
  changeEntries(change: (latest: Entries) => Entries): void;
}

/** A list being edited, which follows what other tabs do to it. */
export function useList(saved: SavedList, onRemoved: () => void): OpenList {
  const { vault } = usePage().services;
  const [list, setList] = useState(saved);
  const latest = useRef(saved);
  const changeCount = useRef(0);

  function show(next: SavedList): void {
    latest.current = next;
    setList(next);
  }

  /** What the store answers is out of date if the teacher has made another change meanwhile. */
  async function adopt(stored: Promise<SavedList | undefined>): Promise<void> {
    const count = changeCount.current;
    const next = await stored;
    if (!next) onRemoved();
    else if (count === changeCount.current) show(next);
  }

  function change(changesOf: (latest: SavedList) => Partial<SavedList>): void {
    const apply = (before: SavedList): SavedList => withExistingGroup({ ...before, ...changesOf(before) });
    changeCount.current++;
    show(apply(latest.current));
    void adopt(changeList(vault, saved.id, apply).then(({ value }) => value));
  }

  useEffect(
    () => watchOtherTabs((key) => key === `list-${saved.id}.json` && adopt(loadList(vault, saved.id))),
    [saved.id],
  );
  return {
    list,
    current: () => latest.current,
    change,
    changeEntries: (entriesOf) => change(({ entries }) => ({ entries: entriesOf(entries) })),
  };
}

/** When the last word of the chosen group goes, all the groups show again. */
function withExistingGroup(list: SavedList): SavedList {
  const exists = list.group === undefined || list.entries.some(({ group }) => group === list.group);
  return exists ? list : { ...list, group: undefined };
}
