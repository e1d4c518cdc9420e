import { button, expect, giveUp, newGame, playWord, test, verdict } from "./page.js";

const firstScreen = (page) => page.getByRole("heading", { name: "Trouvez le mot caché" });
const link = (page, name) => page.getByRole("link", { name });

async function startWithW(page) {
  await page.goto("");
  await newGame(page);
  await button(page, "W").click();
  await expect(button(page, /^W, /)).toBeVisible();
}

test("Back leads from a game to the first screen, which offers to resume it", async ({ page, context }) => {
  await startWithW(page);
  await page.goBack();
  await expect(button(page, "Nouvelle partie")).toHaveCount(0);
  await button(page, "Reprendre la partie").click();
  await expect(button(page, /^W, /)).toBeVisible();

  const later = await context.newPage();
  await later.goto("");
  await expect(button(later, /^W, /)).toBeVisible();
  await later.goBack();
  await expect(firstScreen(later)).toBeVisible();
});

test("an untouched game gives way to one at another level", async ({ page }) => {
  await page.goto("");
  await newGame(page);
  await link(page, "Pendu").click();
  await page.getByRole("radio", { name: /Premiers/ }).check();
  await newGame(page);
  await expect(page.locator(".illustration")).toBeVisible();
});

test("Back closes a dialog, and a dialog closed by hand costs no Back", async ({ page }) => {
  await startWithW(page);
  await button(page, "Abandonner").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, /^W, /)).toBeVisible();

  for (const way of ["Annuler", "Fermer"]) {
    await button(page, "Abandonner").click();
    await button(page, way).click();
  }
  await link(page, "Modes").click();
  await page.goBack();
  await expect(button(page, /^W, /)).toBeVisible();
  await page.goBack();
  await expect(firstScreen(page)).toBeVisible();
});

test("« Retour au jeu » leads to the game under way, past forms and games left behind", async ({ page }) => {
  await startWithW(page);
  await playWord(page, "chat");
  await link(page, "Modes").click();
  await link(page, "Retour au jeu").click();
  await expect(page.getByRole("heading", { name: "À deux" })).toBeVisible();
  await giveUp(page);
  await button(page, "Nouvelle partie").click();
  await expect(page.getByLabel("Mot secret")).toBeVisible();
  for (const mode of ["Mode Dieu", "L'ordinateur devine"]) {
    await link(page.getByRole("banner"), "Modes").click();
    await link(page, mode).click();
    await expect(page.getByRole("heading", { name: mode })).toBeVisible();
  }
  await link(page.getByRole("banner"), "Modes").click();
  await link(page, "Retour au jeu").click();
  await expect(button(page, /^W, /)).toBeVisible();
});

test("a finished challenge stays finished, can be answered, and counts once", async ({ page }) => {
  await page.goto("#/duel");
  await page.getByLabel("Mot secret").fill("chat");
  await button(page, "Créer un lien").click();
  await page.goto(await page.getByLabel("Lien du défi").inputValue());
  await expect(verdict(page)).toHaveText("Bonne chance !");
  await page.keyboard.type("chat");
  await button(page, "Renvoyer un mot").click();
  await expect(page.getByLabel("Mot secret")).toBeVisible();
  await page.goBack();
  await expect(verdict(page)).toHaveText("Victoire !");
  await page.reload();
  await expect(verdict(page)).toHaveText("Victoire !");
  await expect(button(page, "Renvoyer un mot")).toBeEnabled();
  await page.goto("#/stats");
  await expect(page.locator(".tallies")).toContainText("1 victoire sur 1 partie");
});
