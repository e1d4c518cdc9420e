import { workerData } from "node:worker_threads";
import { expose, proxy } from "comlink";
import type { Subject } from "../session/subject.js";
import { createThinker } from "../session/thinker.js";
import { wordFileReader } from "./word-files.js";

expose(async (subject: Subject) => proxy(await createThinker(wordFileReader(), subject)), workerData);
