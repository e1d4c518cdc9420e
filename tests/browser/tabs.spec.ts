import { button, choose, expect, giveUp, newGame, pasteList, test, verdict } from "./page.js";
import { figure, openLesson, win } from "./playing.js";

async function secondTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}

test("two tabs keep each other's settings", async ({ page, context }) => {
  await page.goto("#/settings");
  const other = await context.newPage();
  await choose(other, { Vies: "12" });
  await choose(page, { Couleurs: "Sombre" });
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.reload();
  await expect(page.getByLabel("Vies")).toHaveValue("12");
});

test("two tabs play one game, which counts once", async ({ page, context }) => {
  await page.goto("");
  const other = await secondTab(context, "");
  const figures = await secondTab(context, "#/stats");
  await newGame(page);
  await expect(verdict(other)).toHaveText("Bonne chance !");
  await other.keyboard.type("w");
  await expect(button(page, /^W, /)).toBeVisible();
  await button(other, "Abandonner").click();
  await giveUp(page);
  await expect(verdict(other)).toHaveText("Perdu !");
  await expect(other.getByRole("dialog")).toHaveCount(0);
  await expect(figure(figures, "Parties")).toHaveText("1");
});

test("a second tab joins the computer's game, and drops its own half-given answer", async ({
  page,
  context,
}) => {
  await page.goto("#/solve");
  const other = await secondTab(context, "#/solve");
  await page.getByLabel("Nombre de lettres").fill("6");
  await page.keyboard.press("Enter");
  await button(other, "Case 2").click();
  await button(page, "Non").click();
  await expect(other.getByText("8 vies", { exact: true })).toBeVisible();
  await expect(button(other, "Case 2")).toHaveAttribute("aria-pressed", "false");
});

test("« Tout effacer » reaches the other tabs", async ({ page, context }) => {
  await choose(page, { Couleurs: "Sombre" });
  const other = await secondTab(context, "");
  await newGame(other);
  await page.goto("#/stats");
  await button(page, "Tout effacer").click();
  await button(page.getByRole("dialog"), "Tout effacer").click();
  await expect(other.getByRole("radio", { name: "Facile", exact: true })).toBeVisible();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "light");
  await other.keyboard.type("e");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test.describe("around midnight", () => {
  test.use({ timezoneId: "Europe/Paris" });
  test.beforeEach(({ context }) => context.clock.install({ time: new Date("2027-01-10T22:55Z") }));

  test("a started word is finished after a reload, and keeps the streak", async ({ page }) => {
    await page.goto("#/daily");
    await button(page, "W").click();
    await expect(button(page, /^W, /)).toBeVisible();
    await page.clock.fastForward("10:00");
    await page.reload();
    await expect(page.getByText("10 janvier 2027")).toBeVisible();
    await win(page, "daily-fr");
    await expect(page.locator(".epilogue")).toContainText("Le mot d'aujourd'hui vous attend.");
    await newGame(page, "Mot d'aujourd'hui");
    await win(page, "daily-fr");
    await expect(page.locator(".streak")).toHaveText("2 jours d'affilée");
  });

  test("a word lost in one tab is lost in the other, and both turn over", async ({ page, context }) => {
    await page.goto("#/daily");
    const other = await secondTab(context, "#/daily");
    await giveUp(other);
    await expect(verdict(page)).toHaveText("Perdu !");
    await page.clock.fastForward("10:00");
    await newGame(other, "Mot d'aujourd'hui");
    await other.keyboard.type("w");
    for (const tab of [page, other]) await expect(tab.getByText("11 janvier 2027")).toBeVisible();
    await expect(button(page, /^W, /)).toBeVisible();
    await page.keyboard.type("k");
    await expect(other.locator(".key[aria-disabled]")).toHaveText(["K", "W"]);
  });
});

test("« Retour au jeu » leads to the mode that was left, through a reload, but never to a finished lesson", async ({
  page,
}) => {
  const leaveAndReturn = async () => {
    await page.getByRole("link", { name: "Réglages" }).click();
    await expect(page.getByLabel("Couleurs", { exact: true })).toBeVisible();
    await page.reload();
    await page.getByRole("link", { name: "Retour au jeu" }).click();
  };
  const heading = page.getByRole("heading", { name: "L'ordinateur devine" });
  await page.goto("#/solve");
  await page.getByLabel("Nombre de lettres").fill("5");
  await button(page, "Commencer").click();
  await expect(button(page, "Non")).toBeVisible();
  await leaveAndReturn();
  await expect(heading).toBeVisible();
  await openLesson(page, [{ word: "chat" }]);
  await leaveAndReturn();
  await giveUp(page);
  await leaveAndReturn();
  await expect(heading).toBeVisible();
});

test("a deletion undone in one tab gives the list back to the other's editor and shelf", async ({
  page,
  context,
}) => {
  await pasteList(page, "chat\nchien");
  const other = await context.newPage();
  await other.goto("#/lists");
  await button(other, /^Supprimer/).click();
  await expect(page.getByRole("alert")).toContainText("n'existe pas");
  await button(other, "Annuler la suppression").click();
  await page.getByLabel("Nouveau mot").fill("loup");
  await page.keyboard.press("Enter");
  await expect(other.getByRole("link", { name: /3 mots/ })).toBeVisible();
});
