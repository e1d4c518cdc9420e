import { DEFAULT_LESSON_OPTIONS } from "../../src/core/lesson.js";
import { button, choose, downloaded, expect, giveUp, newGame, overflow, pasteList, test } from "./page.js";
import { expectAccessible, figure } from "./playing.js";

const FIXTURE = "tests/fixtures/v3/export.json";
const restore = (page, file) => page.getByLabel("Restaurer une sauvegarde").setInputFiles(file);
const row = (page, name) => page.locator(".shelf").getByRole("link", { name }).first();
const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });

/** Makes these methods of IndexedDB throw while `window.isBroken`, which they start by doing. */
function breakDatabase(page, methods) {
  const script = `window.isBroken = true;
    for (const name of ${JSON.stringify(methods)}) {
      const real = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...args) {
        if (window.isBroken) throw new DOMException("refused", "UnknownError");
        return real.apply(this, args);
      };
    }`;
  return page.addInitScript(script);
}

async function erase(page) {
  await page.goto("#/stats");
  await button(page, "Tout effacer").click();
  await button(page.getByRole("dialog"), "Tout effacer").click();
}

test("storage that cannot be read is not shown, exported or erased as if it were empty", async ({ page }) => {
  await pasteList(page, "chat\nchien");
  await breakDatabase(page, ["get", "getAllKeys"]);
  await page.goto("#/lists");
  await page.reload();
  await expect(alert(page, "ne laisse pas lire")).toBeVisible();
  await expect(page.getByText("Vous aviez déjà des listes")).toHaveCount(0);
  await erase(page);
  await expect(alert(page, "restent peut-être")).toBeVisible();
  await button(page, "Exporter une sauvegarde").click();
  await expect(alert(page, "Rien n'a été exporté")).toBeVisible();
  await expect(page.locator(".figures")).toHaveCount(0);
  await expectAccessible(page);
  await page.goto("#/lists");
  await expect(alert(page, "ne laisse pas lire")).toBeVisible();
  await page.evaluate("window.isBroken = false");
  await button(page, "Réessayer").click();
  await expect(row(page, /2 mots/)).toBeVisible();
});

test("with cookies blocked the game is played, and the lists that can be read are shown", async ({
  page,
}) => {
  await pasteList(page, "chat\nchien");
  await page.addInitScript(() => {
    function refuse() {
      throw new DOMException("insecure", "SecurityError");
    }
    Object.defineProperty(window, "localStorage", { get: refuse });
    window.BroadcastChannel = refuse;
  });
  await page.goto("");
  await newGame(page);
  await giveUp(page);
  await expect(alert(page, "n'enregistre pas")).toBeVisible();
  await page.goto("#/lists");
  await expect(row(page, /2 mots/)).toBeVisible();
});

test("over quota, a list is marked until it is saved, and a game is kept all the same", async ({
  page,
  context,
}) => {
  await breakDatabase(page, ["put"]);
  await page.goto("");
  await newGame(page);
  await giveUp(page);
  await pasteList(page, "chat\nchien");
  await page.getByRole("link", { name: "Mes listes" }).first().click();
  await expect(row(page, /2 mots Pas enregistré/)).toBeVisible();
  await expect(alert(page, "n'enregistre pas")).toBeVisible();
  await expectAccessible(page);
  await pasteList(await context.newPage(), "loup");
  await page.evaluate("window.isBroken = false");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".shelf .name span")).toHaveText(["1 mot", "2 mots"]);
  await page.goto("#/stats");
  await expect(figure(page, "Parties")).toHaveText("1");
});

test("an empty shelf restores a backup, whose settings apply at once beside those chosen here", async ({
  page,
}) => {
  await choose(page, { Vies: "3" });
  await page.goto("#/lists");
  await expect(page.getByRole("heading", { name: "Vous aviez déjà des listes ?" })).toBeVisible();
  await expectAccessible(page);
  await restore(page, FIXTURE);
  await expect(page.locator(".hint")).toContainText(/repris 2 listes, 1 classe.*1 réglage garde la valeur/s);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".shelf li")).toHaveCount(2);
  await expect(page.locator(".hint")).toBeInViewport();
  await expect(page.getByText("contient leurs noms et leurs résultats")).toBeVisible();
  await expectAccessible(page);
  expect((await overflow(page))[0]).toBe(0);
  expect(JSON.parse((await downloaded(page, "Exporter une sauvegarde")).text).classes).toHaveLength(1);
});

test("a long shelf reads only the lists that it shows, and finds any by its title", async ({ page }) => {
  const lists = Array.from({ length: 60 }, (_, index) => ({
    version: 3,
    id: `a${100 + index}`,
    title: index === 0 ? "La forêt" : `Semaine ${index}`,
    language: "fr",
    entries: [{ word: "chat" }],
    options: DEFAULT_LESSON_OPTIONS,
  }));
  const backup = JSON.stringify({ version: 3, format: "pendu-backup", history: [], lists });
  await page.goto("#/lists");
  await restore(page, { name: "pendu.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  await expect(page.locator(".hint")).toContainText("60 listes");
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.read = new Set();
    IDBObjectStore.prototype.get = function (key) {
      if (key.startsWith("list-")) window.read.add(key);
      return get.call(this, key);
    };
  });
  await page.reload();
  await expect(page.locator(".shelf li")).toHaveCount(20);
  expect(await page.evaluate("window.read.size")).toBe(20);
  await button(page, "Afficher la suite (40 listes)").click();
  await expect(page.locator(".shelf li")).toHaveCount(40);
  await page.getByLabel("Chercher un titre").fill("FORET");
  await expect(page.locator(".shelf li")).toHaveText([/La forêt/]);
});

test.describe("the backup file", () => {
  // The picker is the system's. A file of the page's private folder has the same kind of handle.
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      window.showSaveFilePicker = async () =>
        (await navigator.storage.getDirectory()).getFileHandle("copie.json", { create: true });
    });
    await pasteList(page, "chat");
    await page.goto("#/lists");
    await expect(row(page, /1 mot/)).toBeVisible();
    await button(page, "Sauvegarder automatiquement").click();
    await expect(page.getByText(/copie.json.* est à jour/)).toBeVisible();
  });

  const content = (page) =>
    page.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text()).catch(() => "");

  test("follows the teacher's work across reloads, and is not emptied by erasing", async ({ page }) => {
    await page.reload();
    await pasteList(page, "hibou");
    await expect.poll(() => content(page)).toMatch(/"chat".*"hibou"/);
    await erase(page);
    await expect(page.locator(".hint")).toHaveText("Tout est effacé.");
    await pasteList(page, "loup");
    await page.goto("#/lists");
    await expect(button(page, "Sauvegarder automatiquement")).toBeVisible();
    expect(await content(page)).toMatch(/"chat".*"hibou"/);
  });

  test("waits for a tap when the browser wants one", async ({ page }) => {
    await page.addInitScript(() => {
      let permission = "prompt";
      FileSystemHandle.prototype.queryPermission = async () => permission;
      FileSystemHandle.prototype.requestPermission = async () => {
        permission = "granted";
      };
    });
    await page.reload();
    await pasteList(page, "hibou");
    await page.goto("#/lists");
    await expect(alert(page, "attend votre accord")).toBeVisible();
    await button(page, "Reprendre la sauvegarde").click();
    await expect.poll(() => content(page)).toContain("hibou");
  });

  test("is spared once someone else has written to it", async ({ page }) => {
    await page.evaluate(async () => {
      const stream = await (await showSaveFilePicker()).createWritable();
      await stream.write("from another computer");
      await stream.close();
    });
    await button(page, /^Supprimer/).click();
    await expect(alert(page, "Pendu n'y écrit plus")).toBeVisible();
    expect(await content(page)).toBe("from another computer");
  });

  test("is spared when a list that it holds is damaged here", async ({ page }) => {
    await page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const texts = (await done(indexedDB.open("pendu")))
        .transaction("texts", "readwrite")
        .objectStore("texts");
      await done(
        texts.put(
          "{",
          (await done(texts.getAllKeys())).find((key) => key.startsWith("list-")),
        ),
      );
    });
    await page.goto("#/stats");
    await page.reload();
    await expect(alert(page, "Pendu n'y écrit plus")).toBeVisible();
    expect(await content(page)).toContain('"chat"');
  });
});

for (const [languages, expected] of [
  [["de-DE", "en-GB", "fr"], "en"],
  [["fr-CA", "en"], "fr"],
  [["es"], "fr"],
]) {
  test(`a browser that prefers ${languages} gets "${expected}", even after another choice`, async ({
    page,
  }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await page.goto("#/settings");
    await page.getByLabel(/^(Vies|Lives)$/).selectOption("3");
    await page.reload();
    await expect(page.getByLabel(/^(Vies|Lives)$/)).toHaveValue("3");
    await expect(page.locator("html")).toHaveAttribute("lang", expected);
  });
}

test.describe("in an English browser", () => {
  test.use({ locale: "en-GB" });

  test("choosing French lasts", async ({ page }) => {
    await page.goto("#/settings");
    await page.getByRole("combobox").first().selectOption({ label: "Français" });
    await page.reload();
    await expect(page.getByRole("heading", { name: "Réglages" })).toBeVisible();
  });
});
