import { useEffect, useState } from "preact/hooks";
import type { Vault } from "../../storage/vault.js";
import { usePage } from "../context.js";
import { watchOtherTabs } from "../platform/stores.js";

/** What `load` gives, read again when another tab changes a watched key, and a way to do so after a change here. */
export function useStored<Value>(
  load: (vault: Vault) => Promise<Value>,
  isWatched: (key: string) => boolean,
): [value: Value | undefined, reload: () => Promise<void>] {
  const { vault } = usePage().services;
  const [value, setValue] = useState<Value | undefined>(undefined);
  const reload = async (): Promise<void> => setValue(await load(vault));
  useEffect(() => {
    void reload();
    return watchOtherTabs((key) => isWatched(key) && reload());
  }, [vault]);
  return [value, reload];
}
