import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../core/language.js";
import { printable } from "../../core/word.js";
import { embedFiles, PAGE_MARK, PLAYER_PATH } from "../../share/html.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { print } from "../output.js";
import { concerning } from "../usage-error.js";
import { refuseToOverwrite, writeOutput } from "../user-files.js";
import { PAGE_FOLDER } from "../word-files.js";

/** Writes the page as a folder for a static host or, given a name in `.html`, as one file. */
export async function exportPage(target: string, language: Language): Promise<void> {
  if (/\.html?$/i.test(target)) {
    await writeOutput(target, singleFile(), PAGE_MARK);
  } else {
    await concerning(target, () => {
      mkdirSync(target, { recursive: true });
      refuseToOverwrite(join(target, "index.html"), PAGE_MARK);
      cpSync(fileURLToPath(PAGE_FOLDER), target, { recursive: true });
    });
  }
  print(TERMINAL_TEXT[language].written(printable(target)));
}

function singleFile(): string {
  const wordFiles = readdirSync(new URL("words", PAGE_FOLDER)).map((name) => `words/${name}`);
  const files = [...wordFiles, PLAYER_PATH, "NOTICE.txt"].map((path) => ({
    path,
    base64: readFileSync(new URL(path, PAGE_FOLDER), "base64"),
  }));
  return embedFiles(readFileSync(new URL("../single-file.html", PAGE_FOLDER), "utf8"), files);
}
