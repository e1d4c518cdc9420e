import { proxy, wrap } from "comlink";
import type { Subject, Thinker } from "../../session/subject.js";
import type { ReadWordFile } from "../../words/files.js";
// Inlined, since a page opened from a file may start no other kind of worker.
import ThinkerWorker from "./thinker-worker.js?worker&inline";

const open = wrap<(read: ReadWordFile, subject: Subject) => Promise<Thinker>>(new ThinkerWorker());

/** Thinks in a worker, so that the page never stops drawing or taking keys. */
export function startThinker(read: ReadWordFile, subject: Subject): Promise<Thinker> {
  return open(proxy(read), subject);
}
