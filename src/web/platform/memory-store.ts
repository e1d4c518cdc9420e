import type { Store } from "../../storage/store.js";

/** A store that is gone with the page. */
export function memoryStore(): Store {
  const texts = new Map<string, string>();
  const put = (key: string, text?: string): void => void (text !== undefined && texts.set(key, text));
  return {
    read: async (key) => texts.get(key),
    update: async (key, change) => put(key, change(texts.get(key))),
    append: async (key, text) => put(key, (texts.get(key) ?? "") + text),
    async rename(key: string, newKey: string): Promise<void> {
      put(newKey, texts.get(key));
      texts.delete(key);
    },
    remove: async (key) => void texts.delete(key),
    keys: async () => [...texts.keys()],
  };
}
