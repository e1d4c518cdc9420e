import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { marked } from "marked";

const STYLE = `
  :root { color-scheme: light dark; }
  body { max-width: 46rem; margin: auto; padding: 1rem; font: 1.1rem/1.55 system-ui, sans-serif; }
  img { max-width: 100%; border: 1px solid gray; border-radius: 0.6rem; }
  th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid gray; text-align: left; }
  code { overflow-wrap: anywhere; }
  pre { white-space: pre-wrap; }`;

/** The teacher's guide as a page beside the game, since the game links to no other site. */
export function writeGuide(folder: string): void {
  const markdown = readFileSync("docs/enseigner.md", "utf8");
  const page = `<!doctype html>
<html lang="fr">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pendu en classe</title>
<link rel="icon" href="icon.svg">
<style>${STYLE}</style>
<nav><a href="./#/lists">← Mes listes</a></nav>
<main>${marked.parse(markdown, { async: false })}</main>
</html>
`;
  writeFileSync(`${folder}/guide.html`, page);
  for (const [image] of markdown.matchAll(/images\/[\w-]+\.png/g))
    cpSync(`docs/${image}`, `${folder}/${image}`);
}
