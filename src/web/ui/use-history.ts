import { type GameRecord, HISTORY_KEY, loadHistory } from "../../storage/history.js";
import { useReading } from "./use-stored.js";
import type { Task } from "./use-task.js";

/** The finished games, read after the first paint and again whenever one is added, here or in another tab. */
export function useHistory(): [history: readonly GameRecord[] | undefined, task: Omit<Task, "run">] {
  return useReading(loadHistory, (key) => key.endsWith(HISTORY_KEY));
}
