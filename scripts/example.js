// `npm run exemple NAME`: the set-up, then one of the model answers. Students read its message, so it is French.
import "./set-up.js";
import { fileURLToPath } from "node:url";

const PROGRAMS = { 1: "1-console.ts", 2: "2-serie/main.ts", 3: "3-points.ts", bot: "bot.ts" };
const PAGES = { 4: "4-fenetre", 5: "5-clavier" };

// Taking the name out leaves the program its own arguments, as if it had been run directly.
const [name] = process.argv.splice(2, 1);
const urlOf = (/** @type {string} */ path) => new URL(`../examples/${path}`, import.meta.url);

// The tools are imported late, since the set-up may only just have installed them.
if (Object.hasOwn(PROGRAMS, name)) {
  (await import("tsx/esm/api")).register();
  await import(urlOf(PROGRAMS[name]).href);
} else if (Object.hasOwn(PAGES, name)) {
  const { createServer } = await import("vite");
  const server = await createServer({
    root: fileURLToPath(urlOf(PAGES[name])),
    logLevel: "warn",
    server: { host: "127.0.0.1", open: true },
  });
  await server.listen();
  console.log(`La page est à l'adresse ${server.resolvedUrls.local[0]} (Ctrl-C pour arrêter).`);
} else {
  console.error("Choisissez un exemple : npm run exemple 1, 2, 3, 4, 5 ou bot. Voir docs/cours.md.");
  process.exitCode = 2;
}
