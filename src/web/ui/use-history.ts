import { type GameRecord, HISTORY_KEY, loadHistory } from "../../storage/history.js";
import { useStored } from "./use-stored.js";

/** The finished games, kept up with other tabs, and a way to read them again after a change in this one. */
export function useHistory(): [history: readonly GameRecord[] | undefined, reload: () => Promise<void>] {
  return useStored(loadHistory, (key) => key === HISTORY_KEY);
}
