import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../src/core/language.js";
import { wordFilePath } from "../src/words/files.js";
import { makeWordFiles } from "./words/word-files.js";

for (const language of LANGUAGES) {
  for (const [name, text] of makeWordFiles(language)) {
    const path = `dist/web/${wordFilePath(name)}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, gzipSync(text, { level: 9 }));
  }
}
