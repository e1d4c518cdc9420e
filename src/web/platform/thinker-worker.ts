import { expose, proxy } from "comlink";
import type { Subject } from "../../session/subject.js";
import { createThinker } from "../../session/thinker.js";
import type { ReadWordFile } from "../../words/files.js";

expose(async (read: ReadWordFile, subject: Subject) => proxy(await createThinker(read, subject)));
