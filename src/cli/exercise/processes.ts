import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Only Linux has `/proc`, and a process may end at any moment: both give an empty answer. */
function orNothing<Value>(read: () => Value, nothing: Value): Value {
  try {
    return read();
  } catch {
    return nothing;
  }
}

const read = (path: string): string => orNothing(() => readFileSync(`/proc/${path}`, "latin1"), "");
const list = (path: string): string[] => orNothing(() => readdirSync(`/proc/${path}`), []);
const kill = (id: number): boolean => orNothing(() => process.kill(id, "SIGKILL"), false);

function threadsUnder(id: string): string[] {
  const threads = list(`${id}/task`).map((thread) => `${id}/task/${thread}`);
  const children = threads.flatMap((thread) => read(`${thread}/children`).split(" ").filter(Boolean));
  return [...threads, ...children.flatMap(threadsUnder)];
}

/** Whether a process or one of its descendants is computing or taking a pause, as far as the system tells. */
export function isBusy(id: number): boolean {
  return threadsUnder(String(id)).some(
    (thread) => /\) [RD] /.test(read(`${thread}/stat`)) || read(`${thread}/wchan`).includes("nanosleep"),
  );
}

/** Ends a process that was started as the leader of a group, and all that it has started. */
export function killTree(id: number): void {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(id), "/t", "/f"]);
  const descendants = threadsUnder(String(id)).map((thread) => Number.parseInt(thread, 10));
  for (const other of new Set([-id, ...descendants])) kill(other);
}

/** Ends the processes that have left their parent and their group, but still carry this mark. */
export function killMarked(mark: string): void {
  for (const id of list("")) if (/^\d+$/.test(id) && read(`${id}/environ`).includes(mark)) kill(Number(id));
}
