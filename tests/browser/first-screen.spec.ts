import { gzipSync } from "node:zlib";
import { button, expect, giveUp, newGame, overflow, test } from "./page.js";
import { expectSaid, fakeVoices, openLesson, savedWord, win } from "./playing.js";

const tile = (page, name) => page.getByRole("radio", { name, exact: true });

test("the first screen has one start under the thumb, the choices and both doors", async ({ page }) => {
  await page.goto("");
  for (const control of [
    tile(page, "Premiers mots"),
    tile(page, "Animaux"),
    page.getByRole("link", { name: "Mot du jour" }),
    page.getByRole("link", { name: "Pour la classe" }),
  ])
    await expect(control).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".key")).toHaveCount(0);
  expect(await overflow(page)).toEqual([0, 0]);

  await button(page, /autres thèmes/).click();
  await expect(tile(page, "Métiers")).toBeVisible();
  await expect(button(page, "Nouvelle partie")).toBeInViewport({ ratio: 1 });
  expect((await button(page, "Nouvelle partie").boundingBox()).y).toBeGreaterThan(540);

  await page.goto("#/god");
  await expect(tile(page, "12")).toBeInViewport({ ratio: 1 });
  expect((await button(page, "Nouvelle partie").boundingBox()).y).toBeGreaterThan(540);
  expect(await overflow(page)).toEqual([0, 0]);
});

test("at most 85 kB come before the first game", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await page.goto("");
  await expect(page.locator(".tile img")).toHaveCount(12);
  await newGame(page);
  page.removeAllListeners("response");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(85_000);
});

test("a theme shows during the game, is one tap away after it, and outlasts a level that lacks it", async ({
  page,
}) => {
  await page.goto("");
  await button(page, /autres thèmes/).click();
  await tile(page, "Métiers").check();
  await newGame(page);
  await expect(page.getByRole("heading", { name: "Thème : Métiers" })).toBeVisible();
  await giveUp(page);
  await button(page, "Changer de thème").click();
  await expect(tile(page, "Métiers")).toBeChecked();
  await tile(page, "Premiers mots").check();
  await expect(tile(page, "Tous les thèmes")).toBeChecked();
  await newGame(page);
  await expect(page.getByText("Métiers")).toHaveCount(0);
  await giveUp(page);
  await page.getByRole("link", { name: "Pendu" }).click();
  await tile(page, "Moyen").check();
  await expect(tile(page, "Métiers")).toBeChecked();
});

test("a finished game outlasts a reload, but a new visit starts on the first screen", async ({
  page,
  context,
}) => {
  await page.goto("");
  await newGame(page);
  await giveUp(page);
  await page.reload();
  await expect(page.locator(".lost")).not.toHaveCount(0);
  const later = await context.newPage();
  await later.goto("");
  await expect(tile(later, "Facile")).toBeChecked();
});

test("a first word has its picture at once, and then fills its place in the album", async ({
  page,
  context,
}) => {
  await fakeVoices(context, [{ lang: "fr-FR", localService: true }]);
  await page.goto("");
  await tile(page, "Premiers mots").check();
  await tile(page, "Animaux").check();
  await newGame(page);
  await expect(page.locator(".illustration img")).toBeVisible();
  await win(page);
  const [word, taught] = [await savedWord(page), await page.locator(".clue strong").innerText()];
  await page.getByRole("link", { name: /^Nouvelle image/ }).click();
  await expect(page.getByRole("heading", { name: /^Animaux : 1 sur \d+$/ })).toBeVisible();
  await expect(page.locator(".tile")).toHaveText([word]);
  await button(page, word).click();
  await expect(page.getByRole("dialog")).toContainText(taught);
  await expectSaid(page, [`fr-FR: ${taught}`]);
});

test("a picture comes with the clue or at the end, and its markup gives nothing away", async ({ page }) => {
  const entries = [
    { word: "lapin", picture: "🐇", clue: "Il a de longues oreilles." },
    { word: "chat", picture: "🐈" },
  ];
  await openLesson(page, entries);
  await expect(page.locator(".illustration")).toHaveCount(0);
  await button(page, "Indice").click();
  await expect(page.locator(".illustration img")).toBeVisible();
  const markup = (await page.locator("#app").innerHTML()).replace(/%(?![\dA-F]{2})/g, "");
  expect(decodeURIComponent(markup)).not.toMatch(/lapin|rabbit|🐇|1f407/i);
  await giveUp(page);
  await newGame(page, "Mot suivant");
  await expect(page.locator(".illustration")).toHaveCount(0);
  await giveUp(page);
  await expect(page.locator(".illustration img")).toBeVisible();
});

test("an English speaker has French words, and either language, one visible tap away", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, locale: "en-GB", viewport: { width: 360, height: 640 } });
  await page.goto("");
  await expect(button(page, "Français")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "French words")).toBeInViewport({ ratio: 1 });
  expect(await overflow(page)).toEqual([0, 0]);
  await button(page, "French words").click();
  await button(page, "Français").click();
  await button(page, "English").click();
  await tile(page, "Animaux").check();
  await newGame(page, "New game");
  await button(page, "Clue").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator(".clue [lang=fr]")).toBeVisible();
  await expect(page.locator(".word > div")).toHaveAttribute("lang", "fr");
});

test("« Nouvelle partie » after the daily word does not lead to an old game", async ({ page }) => {
  for (const address of ["", "#/daily"]) {
    await page.goto(address);
    if (!address) await newGame(page);
    await giveUp(page);
  }
  await button(page, "Nouvelle partie").click();
  await expect(page.getByRole("heading", { name: "Trouvez le mot caché" })).toBeVisible();
});
