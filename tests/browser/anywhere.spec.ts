import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.js";
import { wordFilePath } from "../../src/words/files.js";
import { packsOf } from "../../src/words/pictures.js";
import { button, expect, giveUp, newGame, pasteList, test, verdict } from "./page.js";
import { hosted } from "./site.js";

hosted.describe("with a service worker", () => {
  hosted.use({ serviceWorkers: "allow" });

  hosted("it installs, and plays offline", async ({ page, site }) => {
    await page.goto(site.url);
    await newGame(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);

    site.stop();
    await page.reload();
    await giveUp(page);
    await page.goto(`${site.url}?from=class#/god`);
    await page.getByLabel("Tout le dictionnaire").check();
    await newGame(page);
  });

  hosted(
    "our words' pictures are kept offline, and those of other emojis are not",
    async ({ page, site }) => {
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      site.stop();
      const isKept = (path) =>
        fetch(path).then(
          ({ ok }) => ok,
          () => false,
        );
      const [common, rare] = packsOf("🐝").map(wordFilePath);
      expect([await page.evaluate(isKept, common), await page.evaluate(isKept, rare)]).toEqual([true, false]);
    },
  );

  hosted("the pages beside it stay themselves", async ({ page, site }) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    mkdirSync(join(site.root, "jeux/pendu/ce1"));
    for (const [path, address] of [
      ["lecon.html", "lecon.html"],
      ["ce1/index.html", "ce1/"],
    ]) {
      writeFileSync(join(site.root, "jeux/pendu", path), `<h1>${path}</h1>`);
      await page.goto(site.url + address);
      await expect(page.getByRole("heading")).toHaveText(path);
    }
  });
});

hosted("it works over plain HTTP, where sharing falls back to text to select", async ({ site }) => {
  const options = chromiumOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, "--no-proxy-server", "--host-resolver-rules=MAP classe.test 127.0.0.1"],
  });
  const page = await browser.newPage({ locale: "fr-FR" });
  await page.goto(`${site.url.replace("127.0.0.1", "classe.test")}#/daily`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await giveUp(page);
  await button(page, "Partager").click();
  await expect(page.getByLabel("Sélectionnez ce texte")).toHaveValue(/Mot du jour/);
  await browser.close();
});

hosted("it works in a platform's frame", async ({ page, site }) => {
  writeFileSync(
    join(site.root, "cours.html"),
    '<iframe src="jeux/pendu/" sandbox="allow-scripts allow-same-origin" width="340" height="620"></iframe>',
  );
  await page.goto(new URL("/cours.html", site.url).href);
  const frame = page.frameLocator("iframe");
  await newGame(frame);
  await frame.getByLabel("Lettre ou mot entier").fill("w");
  await button(frame, "Essayer").click();
  await expect(button(frame, /^W, /)).toBeVisible();
  await giveUp(frame);
});

test("with storage blocked it says so once, and even lists work", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await pasteList(page, "chat");
  const notice = page.locator(".notice", { hasText: "n'enregistre pas" });
  await expect(notice).toHaveCount(1);
  await newGame(page, "Jouer");
  await giveUp(page);
  await expect(notice).toHaveCount(1);
  await button(notice, "Fermer").click();
  await expect(notice).toHaveCount(0);
});

test("a stray key does not dismiss a failed download", async ({ page }) => {
  await page.route("**/words/*", (route) => route.abort());
  await page.goto("#/daily");
  await expect(button(page, "Réessayer")).toBeVisible();
  await page.keyboard.type("e");
  await page.unroute("**/words/*");
  await button(page, "Réessayer").click();
  await expect(verdict(page)).toHaveText("Bonne chance !");
});

test("a damaged save is set aside with a message", async ({ page }) => {
  await page.goto("icon.svg");
  await page.evaluate(() => localStorage.setItem("pendu/game-classic.json", "{oops"));
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("mises de côté");
  await newGame(page);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{oops");
});

for (const [what, files] of [
  ["words", "**/words/*"],
  ["a script", "**/assets/thinker-*"],
]) {
  test(`a failed download of ${what} offers a retry`, async ({ page }) => {
    await page.route(files, (route) => route.abort());
    await page.goto("#/god");
    await button(page, "Nouvelle partie").click();
    await expect(page.getByRole("alert")).toContainText("Le téléchargement a échoué");
    await page.unroute(files);
    await button(page, "Réessayer").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (what === "a script") await button(page, "Nouvelle partie").click();
    await expect(verdict(page)).toHaveText("Bonne chance !");
  });
}
