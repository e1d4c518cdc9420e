import { wordFileReader } from "../src/cli/word-files.js";
import type { ReadWordFile } from "../src/words/files.js";

export const readWordFile: ReadWordFile = wordFileReader(new URL("../dist/web/", import.meta.url));
