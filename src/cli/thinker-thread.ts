import { MessageChannel, Worker } from "node:worker_threads";
import { type Endpoint, wrap } from "comlink";
import type { OpenThinker, Subject, Thinker } from "../session/subject.js";

export function startThinker(subject: Subject): Promise<Thinker> {
  // Unlike a worker itself, a port has the browser's interface, which Comlink expects.
  const { port1, port2 } = new MessageChannel();
  new Worker(new URL("./thinker-worker.cjs", import.meta.url), { workerData: port2, transferList: [port2] });
  return wrap<OpenThinker>(port1 as unknown as Endpoint)(subject);
}
