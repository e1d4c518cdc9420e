import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** How to launch the Chromium that is already on this machine: nothing downloads one. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.PENDU_CHROMIUM || found;
  if (!executablePath || !existsSync(executablePath)) {
    throw new Error(
      "Chromium was not found. Install it (on Debian: apt-get install chromium), or set PENDU_CHROMIUM to the path of Chromium, Chrome or Edge.",
    );
  }
  return {
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  };
}

/** Serves the built page, and lends a tab in which to open it. */
export async function withPage(
  options: BrowserContextOptions,
  use: (page: Page, url: string) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  const server = spawn(process.execPath, ["dist/cli/pendu.cjs", "web", "--port", "0", "--no-open"]);
  try {
    const [url] = await once(server.stdout, "data");
    await use(
      await browser.newPage({ serviceWorkers: "block", locale: "fr-FR", ...options }),
      String(url).trim(),
    );
  } finally {
    server.kill();
    await browser.close();
  }
}
