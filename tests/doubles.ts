import { readWordFile } from "../bench/word-files.js";
import { Session } from "../src/session/session.js";
import { rememberLast } from "../src/session/subject.js";
import { createThinker } from "../src/session/thinker.js";
import { Vault } from "../src/storage/vault.js";

export { readWordFile };

export const RULES = { lives: 7, accents: "fold" };

/** A vault over a map, which a test can read, damage, or make read-only or unreadable. */
export function memoryVault(initial = {}) {
  const files = new Map(Object.entries(initial));
  const notices = [];
  const disk = { isFull: false, isUnreadable: false };
  const readable = () => {
    if (disk.isUnreadable) throw new Error("unreadable");
    return files;
  };
  const set = (key, text) => {
    if (disk.isFull) throw new Error("full");
    files.set(key, text);
  };
  const store = {
    read: async (key) => readable().get(key),
    update: async (key, change) => {
      const text = change(readable().get(key));
      if (text !== undefined) set(key, text);
    },
    append: async (key, text) => set(key, (readable().get(key) ?? "") + text),
    rename: async (key, newKey) => {
      set(newKey, readable().get(key));
      files.delete(key);
    },
    remove: async (key) => void readable().delete(key),
    keys: async () => [...readable().keys()],
  };
  return { vault: new Vault(store, (notice) => notices.push(notice)), store, files, notices, disk };
}

let ticks = 0;

export function services(vault, clock = { now: Date.UTC(2027, 0, 1, 12) }) {
  return {
    vault,
    think: rememberLast((subject) => createThinker(readWordFile, subject)),
    now: () => new Date(clock.now++),
    randomId: () => `id${ticks++}`,
  };
}

/** Another tab over the same storage. */
export function otherVault({ store }) {
  return new Vault(store, () => undefined);
}

/** A session with a round on the board: the saved one, or else a new one. */
export async function opened(mode, lent = services(), options = {}) {
  const session = new Session(lent, mode, options);
  await session.open();
  if (!session.view) await session.next();
  return session;
}

export const entries = (...words) => words.map((word) => ({ word }));

export async function guessAll(session, inputs) {
  for (const input of inputs) await session.guess(input);
}
