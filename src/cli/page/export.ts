import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../core/language.js";
import { printable } from "../../core/word.js";
import { embedFiles, PLAYER_PATH, pageKind } from "../../share/html.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { print } from "../output.js";
import { concerning } from "../usage-error.js";
import { contentAt, refuseToOverwrite, writeOutput } from "../user-files.js";
import { PAGE_FOLDER } from "../word-files.js";
import { filesUnder, revisionOf, SERVICE_WORKER } from "./site-files.js";

/** Writes the page as a folder for a static host or, given a name in `.html`, as one file. */
export async function exportPage(target: string, language: Language): Promise<void> {
  if (/\.html?$/i.test(target)) await writeOutput(target, singleFile(), isGamePage);
  else await exportFolder(target);
  print(TERMINAL_TEXT[language].written(printable(target)));
}

function isGamePage(content: Buffer): boolean {
  return pageKind(String(content)) === "game";
}

/** Writes nothing unless every file that it would replace is as an earlier export left it. */
async function exportFolder(folder: string): Promise<void> {
  const site = fileURLToPath(PAGE_FOLDER);
  await concerning(folder, () => mkdirSync(folder, { recursive: true }));
  const earlierWorker = await concerning(folder, () => contentAt(join(folder, SERVICE_WORKER)));
  const files = filesUnder(site).map((name) => {
    const content = readFileSync(join(site, name));
    const mayReplace = (present: Buffer): boolean =>
      present.equals(content) || isExported(name, present, earlierWorker);
    return { name, path: join(folder, name), content, mayReplace };
  });
  for (const { path, mayReplace } of files) await refuseToOverwrite(path, mayReplace);
  // An export that stops halfway leaves the earlier page working, and its service worker to vouch for the rest.
  const turnOf = ({ name }: { name: string }): number => ["index.html", SERVICE_WORKER].indexOf(name);
  for (const { path, content, mayReplace } of files.sort((a, b) => turnOf(a) - turnOf(b))) {
    await concerning(dirname(path), () => mkdirSync(dirname(path), { recursive: true }));
    await writeOutput(path, content, mayReplace);
  }
}

/** An export's service worker names the lesson player and the words, and lists the revision of each other file. */
function isExported(name: string, present: Buffer, worker: Buffer | undefined): boolean {
  if (!worker?.includes(PLAYER_PATH) || !worker.includes("words/fr-")) return false;
  return name === SERVICE_WORKER || worker.includes(revisionOf(present));
}

function singleFile(): string {
  const wordFiles = readdirSync(new URL("words", PAGE_FOLDER))
    .filter((name) => !name.startsWith("rare-pictures-"))
    .map((name) => `words/${name}`);
  const files = [...wordFiles, PLAYER_PATH].map((path) => ({
    path,
    base64: readFileSync(new URL(path, PAGE_FOLDER), "base64"),
  }));
  return embedFiles(readFileSync(new URL("../single-file.html", PAGE_FOLDER), "utf8"), files);
}
