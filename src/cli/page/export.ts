import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { LANGUAGES, type Language } from "../../core/language.js";
import { printable } from "../../core/word.js";
import { embedFiles, PLAYER_KINDS, pageKind, playerPath, withHome } from "../../share/html.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { print } from "../output.js";
import { concerning } from "../usage-error.js";
import { contentAt, refuseToOverwrite, writeOutput } from "../user-files.js";
import { PAGE_FOLDER } from "../word-files.js";
import { filesUnder, revisionOf, SERVICE_WORKER } from "./site-files.js";

export function namesOneFile(target: string): boolean {
  return /\.html?$/i.test(target);
}

/** Writes the page as a folder for a static host, or as one file whose links lead to `home`. */
export async function exportPage(target: string, language: Language, home?: string): Promise<void> {
  if (namesOneFile(target)) await writeOutput(target, singleFile(home), isGamePage);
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
  if (!worker?.includes("player") || !worker.includes("words/fr-")) return false;
  return name === SERVICE_WORKER || worker.includes(revisionOf(present));
}

function singleFile(home: string | undefined): string {
  const read = (path: string): Buffer => readFileSync(new URL(path, PAGE_FOLDER));
  const wordFiles = readdirSync(new URL("words", PAGE_FOLDER))
    .filter((name) => !name.startsWith("rare-pictures-"))
    .map((name) => ({ path: `words/${name}`, base64: read(`words/${name}`).toString("base64") }));
  const players = PLAYER_KINDS.flatMap((kind) => LANGUAGES.map((language) => playerPath(kind, language))).map(
    (path) => ({ path, base64: gzipSync(read(path)).toString("base64") }),
  );
  const page = String(read("../single-file.html"));
  return embedFiles(home ? withHome(page, home) : page, [...wordFiles, ...players]);
}
