import { useEffect, useState } from "preact/hooks";
import { type GameRecord, HISTORY_KEY, loadHistory } from "../../storage/history.js";
import { usePage } from "../context.js";
import { watchOtherTabs } from "../platform/stores.js";

/** The finished games, kept up with other tabs, and a way to read them again after a change in this one. */
export function useHistory(): [history: readonly GameRecord[] | undefined, reload: () => Promise<void>] {
  const { vault } = usePage().services;
  const [history, setHistory] = useState<readonly GameRecord[] | undefined>(undefined);
  const reload = async (): Promise<void> => setHistory(await loadHistory(vault));
  useEffect(() => {
    void reload();
    return watchOtherTabs((key) => key === HISTORY_KEY && reload());
  }, [vault]);
  return [history, reload];
}
