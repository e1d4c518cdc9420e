import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { filesUnder, revisionOf, SERVICE_WORKER } from "../src/cli/page/site-files.js";
import { LANGUAGES, type Language } from "../src/core/language.js";
import { PLAYER_KINDS, playerPath } from "../src/share/html.js";
import { BUILD_TARGET } from "./browsers/oldest.js";
import { GUIDE_IMAGES } from "./guide.js";
import { languagesOnDemand, onlyIn } from "./languages.js";
import { notePackages, withNotice } from "./notice.js";

/** What every bundle shares. The packages that it takes code from are added to `packages`. */
function shared(packages?: Set<string>): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [notePackages(packages)],
    worker: { plugins: () => [notePackages(packages)] },
  };
}

const PAGE_SOURCE = "src/web";
const SITE = "dist/web";

/** Dependencies are bundled in: the package installs alone, and starts faster than from many small modules. */
async function bundleForNode(input: Record<string, string>, output: Rolldown.OutputOptions): Promise<void> {
  await build({
    ...shared(),
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: "node20",
      outDir: output.dir,
      emptyOutDir: false,
      rolldownOptions: { input, output },
    },
  });
}

export function bundleLibrary(): Promise<void> {
  return bundleForNode(
    { index: "src/index.ts", cours: "src/course/index.ts" },
    { dir: "dist/lib", chunkFileNames: "shared.js" },
  );
}

/** Bundled apart, so that `pendu` holds nothing of it. */
export function bundleWords(): Promise<void> {
  return bundleForNode({ index: "src/words/index.ts" }, { dir: "dist/words", chunkFileNames: "[name].js" });
}

/**
 * CommonJS, since Node starts it sooner: importing a built-in module loads every part of it.
 * The worker is bundled apart, or what it shares with the command would become so many more files to load.
 */
export async function bundleCommand(): Promise<void> {
  for (const name of ["pendu", "thinker-worker"]) {
    await bundleForNode(
      { [name]: `src/cli/${name}.ts` },
      {
        dir: "dist/cli",
        format: "cjs",
        minify: true,
        dynamicImportInCjs: false,
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name]-[hash].cjs",
      },
    );
  }
}

/**
 * A module goes whole into one chunk, with all that any screen uses of it. The first game only unzips, so it
 * gets a copy of fflate to itself, without the code that writes archives.
 */
const ownUnzipper: Plugin = {
  name: "own-unzipper",
  enforce: "pre",
  async resolveId(source: string, importer?: string): Promise<string | undefined> {
    if (source !== "fflate" || !importer?.endsWith("platform/files.ts")) return undefined;
    return `${(await this.resolve(source, importer))?.id}?unzip`;
  },
};

/** Each holds only what it needs, since one goes into every lesson's file. */
async function bundlePlayers(): Promise<void> {
  for (const kind of PLAYER_KINDS) {
    for (const language of LANGUAGES) {
      const path = `${SITE}/${playerPath(kind, language)}`;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, await bundleSingleFile(`players/${kind}.tsx`, [], language));
    }
  }
}

export async function bundleSite(): Promise<void> {
  await bundlePlayers();
  await build({
    ...shared(),
    plugins: [notePackages(), ownUnzipper, languagesOnDemand()],
    root: PAGE_SOURCE,
    publicDir: "public",
    base: "./",
    build: {
      target: BUILD_TARGET,
      outDir: resolve(SITE),
      emptyOutDir: false,
      modulePreload: { polyfill: false },
      // The detector of encodings is that large, and is loaded only to read a text file.
      chunkSizeWarningLimit: 1200,
    },
  });
}

/** The service worker lists the site's files, so it is made after all of them. */
export async function bundleServiceWorker(): Promise<void> {
  const files = filesUnder(SITE)
    .filter((url) => !url.startsWith(`${GUIDE_IMAGES}/`))
    .map((url) => ({ url, revision: revisionOf(readFileSync(`${SITE}/${url}`)) }));
  await build({
    ...shared(),
    define: { SITE_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    build: {
      target: BUILD_TARGET,
      outDir: SITE,
      emptyOutDir: false,
      lib: {
        entry: `${PAGE_SOURCE}/service-worker.ts`,
        formats: ["iife"],
        name: "pendu",
        fileName: () => SERVICE_WORKER,
      },
    },
  });
}

/**
 * A page with its script, styles, font and notices inside, since browsers load no module from `file://`.
 * `sources` are the packages behind what is added to it later. `language` is given if it speaks only one.
 */
export async function bundleSingleFile(
  entry: string,
  sources: readonly string[] = [],
  language?: Language,
): Promise<string> {
  const packages = new Set<string>();
  const [result] = (await build({
    ...shared(packages),
    plugins: [notePackages(packages), language && onlyIn(language)],
    build: {
      target: BUILD_TARGET,
      write: false,
      lib: { entry: `${PAGE_SOURCE}/${entry}`, formats: ["iife"], name: "pendu", cssFileName: "style" },
    },
  })) as Rolldown.RolldownOutput[];
  const output = result?.output ?? [];
  const script = output.map((file) => (file.type === "chunk" ? file.code : "")).join("");
  const style = output.map((file) => (file.type === "asset" ? String(file.source) : "")).join("");
  const icon = encodeURIComponent(readFileSync(`${PAGE_SOURCE}/public/icon.svg`, "utf8"));
  const page = readFileSync(`${PAGE_SOURCE}/index.html`, "utf8")
    .replace(/\s*<link rel="(manifest|apple-touch-icon|license)".*/g, "")
    .replace('<html lang="fr">', `<html lang="${language ?? "fr"}">`)
    .replace('"/icon.svg"', `"data:image/svg+xml,${icon}"`)
    .replace(
      /<script type="module".*<\/script>/,
      () => `<style>${style}</style>\n<script type="module">${inert(script)}</script>`,
    );
  return withNotice(page, [...packages, ...sources]);
}

/** An HTML parser would end or swallow the script at these, even inside a string. */
function inert(script: string): string {
  return script.replace(/<(?=\/script|script|!--)/gi, "\\x3C");
}
