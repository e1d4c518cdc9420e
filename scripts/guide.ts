import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { marked } from "marked";
import { revisionOf } from "../src/cli/page/site-files.js";

export const GUIDE_IMAGES = "images";

const STYLE = `
  :root { color-scheme: light dark; }
  body { max-width: 46rem; margin: auto; padding: 1rem; font: 1.1rem/1.55 system-ui, sans-serif; }
  img { max-width: 100%; border: 1px solid gray; border-radius: 0.6rem; }
  th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid gray; text-align: left; }
  code { overflow-wrap: anywhere; }
  pre { white-space: pre-wrap; }`;

/** The teacher's guide as a page beside the game, since the game links to no other site. */
export function writeGuide(folder: string): void {
  const markdown = readFileSync("docs/enseigner.md", "utf8").replace(/images\/[\w-]+\.png/g, (image) =>
    copyImage(`docs/${image}`, folder),
  );
  const page = `<!doctype html>
<html lang="fr">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="application-name" content="Pendu">
<title>Pendu en classe</title>
<link rel="icon" href="icon.svg">
<style>${STYLE}</style>
<nav><a href="./#/lists">← Mes listes</a></nav>
<main>${marked.parse(markdown, { async: false })}</main>
<footer><a href="./#/credits">Sources et licences</a></footer>
</html>
`;
  writeFileSync(`${folder}/guide.html`, page);
}

/** Names the copy after its content, so that a new release never has to overwrite an older picture. */
function copyImage(source: string, folder: string): string {
  const copy = `${GUIDE_IMAGES}/${revisionOf(readFileSync(source)).slice(0, 8)}-${basename(source)}`;
  cpSync(source, `${folder}/${copy}`);
  return copy;
}
