import { createStore, del, get, set } from "idb-keyval";
import { hash } from "../../core/random.js";
import { makeBackup } from "../../storage/backup.js";
import type { Vault } from "../../storage/vault.js";

/** The backup file that the page keeps up to date, in browsers that have the File System Access API. */

export interface BackupFileState {
  /** A file is spared when writing to it might destroy the only copy of something. */
  readonly status: "updating" | "current" | "paused" | "failed" | "spared";
  readonly name: string;
}

interface Handle extends FileSystemFileHandle {
  queryPermission(access: typeof WRITING): Promise<PermissionState>;
  requestPermission(access: typeof WRITING): Promise<PermissionState>;
}

declare const showSaveFilePicker: (options: object) => Promise<Handle>;

/** The chosen file, and how things stood when it was last written. */
interface Link {
  readonly handle: Handle;
  readonly textHash?: number;
  readonly damagedKeys?: readonly string[];
}

const WRITING = { mode: "readwrite" } as const;
const LINK = "pendu-backup-file";
/** Typing a clue saves at each key, and the file need not follow each one. */
const QUIET_MS = 1000;

/** A handle is no text, so it has a database of its own beside the vault's. */
const links = createStore(LINK, "links");
const watchers = new Set<(state: BackupFileState | undefined) => void>();
let state: BackupFileState | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function publish(next: BackupFileState | undefined): void {
  state = next;
  for (const watcher of watchers) watcher(next);
}

/** Where storage is blocked, no file has been chosen. */
async function loadLink(): Promise<Link | undefined> {
  try {
    return await get<Link>(LINK, links);
  } catch {
    return undefined;
  }
}

/** Calls back with the state, which is nothing while no file is chosen, until the function returned is called. */
export function watchBackupFile(vault: Vault, watcher: (state?: BackupFileState) => void): () => void {
  watchers.add(watcher);
  if (state) watcher(state);
  if (state?.status !== "current") void updateBackupFile(vault);
  return () => watchers.delete(watcher);
}

export function updateBackupFileSoon(vault: Vault): void {
  if (state?.status === "current") publish({ ...state, status: "updating" });
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    void updateBackupFile(vault);
  }, QUIET_MS);
}

/** One tab at a time, or each would take the other's writing for a stranger's. */
async function updateBackupFile(vault: Vault): Promise<void> {
  if (!(await loadLink())) return publish(undefined);
  await navigator.locks.request(LINK, async () => {
    const link = await loadLink();
    if (!link) return publish(undefined);
    const { name } = link.handle;
    if (!state) publish({ status: "updating", name });
    const status = await write(vault, link).catch(() => "failed" as const);
    publish({ status: status === "current" && timer ? "updating" : status, name });
  });
}

async function write(vault: Vault, link: Link): Promise<BackupFileState["status"]> {
  const { handle } = link;
  if ((await handle.queryPermission(WRITING)) !== "granted") return "paused";
  const backup = await makeBackup(vault);
  if (!backup.ok) return "failed";
  const [textHash, presentHash] = [hash(backup.value), hash(await (await handle.getFile()).text())];
  const damagedKeys = (await vault.keys()).filter((key) => key.includes(".damaged-"));
  if (presentHash !== textHash) {
    // Another computer has written to the file, or data that it holds has been damaged here since.
    const mayHoldMore =
      presentHash !== link.textHash || damagedKeys.some((key) => !link.damagedKeys?.includes(key));
    if (link.textHash !== undefined && mayHoldMore) return "spared";
    // The browser writes to a copy, which takes the file's place on closing.
    const stream = await handle.createWritable();
    await stream.write(backup.value);
    await stream.close();
  }
  await set(LINK, { handle, textHash, damagedKeys } satisfies Link, links);
  return "current";
}

/** Closing the picker changes nothing. */
export async function chooseBackupFile(vault: Vault, suggestedName: string): Promise<void> {
  const types = [{ accept: { "application/json": [".json"] } }];
  const handle = await showSaveFilePicker({ suggestedName, types }).catch(() => undefined);
  if (!handle) return;
  try {
    await navigator.locks.request(LINK, () => set(LINK, { handle } satisfies Link, links));
  } catch {
    return publish({ status: "failed", name: handle.name });
  }
  await updateBackupFile(vault);
}

/** After a reload, the browser may want a tap before it lets the page write again. */
export async function resumeBackupFile(vault: Vault): Promise<void> {
  await (await loadLink())?.handle.requestPermission(WRITING);
  await updateBackupFile(vault);
}

/** The file itself stays as it is. */
export async function forgetBackupFile(): Promise<void> {
  if (await loadLink()) await navigator.locks.request(LINK, () => del(LINK, links));
  publish(undefined);
}
