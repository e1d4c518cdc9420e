import { execSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../src/core/language.js";
import { wordFilePath } from "../src/words/files.js";
import {
  bundleCommand,
  bundleLibrary,
  bundleServiceWorker,
  bundleSingleFile,
  bundleSite,
  bundleWords,
} from "./bundles.js";
import { writeGuide } from "./guide.js";
import { fullNotice, WORD_SOURCES } from "./notice.js";
import { makePicturePacks } from "./words/picture-packs.js";
import { makeWordFiles, makeWordModules } from "./words/word-files.js";

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

rmSync("dist", { recursive: true, force: true });
const wordFiles = LANGUAGES.flatMap((language) => [...makeWordFiles(language)]);
const catalogs = wordFiles.flatMap(([name, text]) => (name.endsWith("-catalog") ? JSON.parse(text) : []));
for (const [name, text] of [...wordFiles, ...makePicturePacks(catalogs)]) {
  write(`dist/web/${wordFilePath(name)}`, gzipSync(text));
}
for (const [name, files] of makeWordModules(wordFiles)) {
  write(`dist/word-modules/${name}.json`, JSON.stringify(files));
}
execSync("tsc --project tsconfig.library.json", { stdio: "inherit" });
await bundleLibrary();
await bundleWords();
await bundleCommand();
write("dist/single-file.html", await bundleSingleFile("main.tsx", WORD_SOURCES));
writeGuide("dist/web");
await bundleSite();
write("dist/web/NOTICE.txt", fullNotice());
await bundleServiceWorker();
