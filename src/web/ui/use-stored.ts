import { type Inputs, useEffect, useState } from "preact/hooks";
import type { Salvage, Vault } from "../../storage/vault.js";
import { usePage } from "../context.js";
import { watchOtherTabs } from "../platform/stores.js";
import type { Task } from "./use-task.js";

/**
 * Whatever `load` can read, read again when `inputs` change, or a watched key does here or in another tab.
 * If some of it could not be read, the task says so in a `TaskStatus`, and the screen must not say "empty".
 */
export function useReading<Value>(
  load: (vault: Vault) => Promise<Value>,
  isWatched: (key: string) => boolean,
  inputs: Inputs = [],
): [value: Value | undefined, task: Omit<Task, "run">] {
  const { vault } = usePage().services;
  const [reading, setReading] = useState<Salvage<Value> | undefined>(undefined);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    const refresh = oneAtATime(async () => {
      const next = await vault.salvage(load);
      if (isCurrent) setReading(next);
    });
    refresh();
    const onChange = (key: string): void => void (isWatched(key) && refresh());
    const watches = [watchOtherTabs(onChange), vault.watch(onChange)];
    return () => {
      isCurrent = false;
      for (const stop of watches) stop();
    };
  }, [tries, ...inputs]);
  const gap = reading?.gap;
  return [reading?.value, { isSlow: false, gap, retry: gap && (() => setTries(tries + 1)) }];
}

/** However many calls come while `action` runs, it runs once more after them. */
function oneAtATime(action: () => Promise<void>): () => void {
  let last = Promise.resolve();
  let isQueued = false;
  const run = (): Promise<void> => {
    isQueued = false;
    return action();
  };
  return () => {
    if (!isQueued) last = last.then(run, run);
    isQueued = true;
  };
}
