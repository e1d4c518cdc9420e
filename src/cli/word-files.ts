import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type ReadWordFile, wordFilePath } from "../words/files.js";

/** The built page. It holds the word files, so that the package carries them once. */
export const PAGE_FOLDER: URL = new URL("../web/", import.meta.url);

export function wordFileReader(folder: URL = PAGE_FOLDER): ReadWordFile {
  return async (name) => gunzipSync(readFileSync(new URL(wordFilePath(name), folder))).toString();
}
