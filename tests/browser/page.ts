import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

const PENDU = "dist/cli/pendu.cjs";

/** Every test gets the page from `pendu web`, and fails on a script error or a request to another origin. */
export const test = base.extend({
  server: [
    async ({ browserName: _ }, use) => {
      const server = spawn(process.execPath, [PENDU, "web", "--port", "0", "--no-open"]);
      await use(String((await once(server.stdout, "data"))[0]).trim());
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) =>
        /^(http:\/\/(127\.0\.0\.1|classe\.test):|file:|blob:|data:)/.test(request.url()) ||
        faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const pendu = (...args) =>
  execFileSync(process.execPath, [PENDU, ...args], { encoding: "utf8", stdio: "pipe" });
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const verdict = (page) => page.locator(".verdict");
export const spoken = (page) => page.getByRole("status");

export async function newGame(page, name = "Nouvelle partie") {
  await button(page, name).click();
  await expect(verdict(page)).toHaveText(/Bonne chance|Good luck/);
}

/** Starts a two-player game, the way to play a known word. */
export async function playWord(page, word, clue = "") {
  await page.goto("#/duel");
  await page.getByLabel("Mot secret").fill(word);
  await page.getByLabel("Indice (facultatif)").fill(clue);
  await newGame(page, "Jouer");
}

export async function giveUp(page) {
  await button(page, "Abandonner").click();
  await button(page.getByRole("dialog"), "Abandonner").click();
  await expect(verdict(page)).toHaveText("Perdu !");
}

export async function choose(page, choices) {
  await page.goto("#/settings");
  for (const [label, option] of Object.entries(choices))
    await page.getByLabel(label, { exact: true }).selectOption({ label: option });
}

export async function pasteList(page, text) {
  await page.goto("#/lists");
  await page.getByLabel("Collez vos mots ici").fill(text);
  await button(page, "Créer la liste").click();
  await expect(page.getByLabel("Titre")).toBeVisible();
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, text: readFileSync(path, "utf8") };
}

/** How far the page overflows, across and down. */
export const overflow = (page) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);
