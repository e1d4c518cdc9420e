import { useEffect, useRef, useState } from "preact/hooks";
import type { List } from "../../classroom/list.js";
import type { ListEntry } from "../../lists/entries.js";
import { isInGroup } from "../../lists/groups.js";
import { changeList, listKey, loadList } from "../../storage/saved-lists.js";
import { usePage } from "../context.js";
import { watchOtherTabs } from "../platform/stores.js";

type Entries = readonly ListEntry[];

type Change = (latest: List) => Partial<List>;

export interface OpenList {
  readonly list: List;
  /** With every change made so far, even those not yet drawn. */
  current(): List;
  /** Changes the stored copy, which may be newer, then shows it: what is on screen survives a reload. */
  save(change: Change): Promise<void>;
  /** The same, but shown at once, for a field or a box that must answer the hand. */
  change(change: Change): Promise<void>;
  changeEntries(change: (latest: Entries) => Entries): Promise<void>;
}

/** A list being edited, which follows what other tabs do to it. */
export function useList(saved: List, onRemoved: () => void): OpenList {
  const { vault } = usePage().services;
  const [list, setList] = useState(saved);
  const latest = useRef(saved);
  const changeCount = useRef(0);

  function show(next: List): void {
    latest.current = next;
    setList(next);
  }

  /** What the store answers is out of date if the teacher has made another change meanwhile. */
  async function adopt(stored: Promise<List | undefined>): Promise<void> {
    const count = changeCount.current;
    const next = await stored;
    if (!next) onRemoved();
    else if (count === changeCount.current) show(next);
  }

  function save(changesOf: Change): Promise<void> {
    changeCount.current++;
    return adopt(
      changeList(vault, saved.id, (stored) => changed(stored, changesOf)).then(({ value }) => value),
    );
  }

  function change(changesOf: Change): Promise<void> {
    show(changed(latest.current, changesOf));
    return save(changesOf);
  }

  useEffect(
    () => watchOtherTabs((key) => key === listKey(saved.id) && adopt(loadList(vault, saved.id))),
    [saved.id],
  );
  return {
    list,
    current: () => latest.current,
    save,
    change,
    changeEntries: (entriesOf) => change(({ entries }) => ({ entries: entriesOf(entries) })),
  };
}

/** When the last word of the chosen group goes, all the groups show again. */
function changed(before: List, changesOf: Change): List {
  const list = { ...before, ...changesOf(before) };
  const exists = list.group === undefined || list.entries.some((entry) => isInGroup(entry, list.group));
  return exists ? list : { ...list, group: undefined };
}
