import { createStore, del, get, keys, promisifyRequest, set, type UseStore, update } from "idb-keyval";
import { isLarge } from "../../storage/keys.js";
import type { Store } from "../../storage/store.js";

/** Other pages of the same host share its storage. */
const PREFIX = "pendu/";

type Change = Parameters<Store["update"]>[1];

/** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
function webStorageStore(storage: () => Storage): Store {
  return {
    read: async (key) => storage().getItem(PREFIX + key) ?? undefined,
    async update(key: string, change: Change): Promise<void> {
      const text = change(storage().getItem(PREFIX + key) ?? undefined);
      if (text !== undefined) storage().setItem(PREFIX + key, text);
    },
    append: async (key, text) =>
      storage().setItem(PREFIX + key, (storage().getItem(PREFIX + key) ?? "") + text),
    async rename(key: string, newKey: string): Promise<void> {
      storage().setItem(PREFIX + newKey, storage().getItem(PREFIX + key) ?? "");
      storage().removeItem(PREFIX + key);
    },
    remove: async (key) => storage().removeItem(PREFIX + key),
    keys: async () =>
      Object.keys(storage()).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
  };
}

/** With cookies blocked, Firefox refuses a channel. It stores nothing then, so there is nothing to tell. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("pendu");
  } catch {
    return undefined;
  }
}

/** Tells the other tabs which key has changed. */
const changes = openChannel();

/** Calls back when another tab changes what a key holds, until the function returned is called. */
export function watchOtherTabs(onChange: (key: string) => void): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  changes?.addEventListener("message", ({ data }) => onChange(data), { signal });
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)), {
    signal,
  });
  return () => listeners.abort();
}

function databaseStore(): Store {
  const database: UseStore = createStore("pendu", "texts");
  return {
    read: async (key) => (await get(key, database))?.toString(),
    update: (key, change) =>
      database("readwrite", async (texts) => {
        const text = change((await promisifyRequest(texts.get(key)))?.toString());
        if (text === undefined) return;
        texts.put(text, key);
        await promisifyRequest(texts.transaction);
        changes?.postMessage(key);
      }),
    async append(key: string, text: string): Promise<void> {
      await update<string>(key, (before = "") => before + text, database);
      changes?.postMessage(key);
    },
    async rename(key: string, newKey: string): Promise<void> {
      await set(newKey, await get(key, database), database);
      await del(key, database);
    },
    remove: async (key) => del(key, database).then(() => changes?.postMessage(key)),
    keys: async () => (await keys(database)).map(String),
  };
}

/**
 * The history, lists and results go to IndexedDB, which has room for them and keeps two tabs from overwriting
 * each other. The rest goes to `localStorage`, which has saved a move even if the tab closes at once.
 */
export function browserStore(): Store {
  const small = webStorageStore(() => localStorage);
  const large = databaseStore();
  const storeOf = (key: string): Store => (isLarge(key) ? large : small);
  return {
    read: (key) => storeOf(key).read(key),
    update: (key, change) => storeOf(key).update(key, change),
    append: (key, text) => storeOf(key).append(key, text),
    rename: (key, newKey) => storeOf(key).rename(key, newKey),
    remove: (key) => storeOf(key).remove(key),
    async keys(onGap: () => void): Promise<string[]> {
      const parts = await Promise.allSettled([small.keys(onGap), large.keys(onGap)]);
      if (parts.some(({ status }) => status === "rejected")) onGap();
      return parts.flatMap((part) => (part.status === "fulfilled" ? part.value : []));
    },
  };
}
