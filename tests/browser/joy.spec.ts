import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseLevel } from "../../src/words/levels.js";
import { button, expect, giveUp, newGame, overflow, playWord, test, verdict } from "./page.js";
import { expectAccessible, openLesson, savedWord, seedHistory, win } from "./playing.js";

const pictured = () => parseLevel(gunzipSync(readFileSync("dist/web/words/fr-album.bin")).toString());

async function chooseFirstWords(page, theme = "Tous les thèmes") {
  await page.getByRole("radio", { name: /Premiers/ }).check();
  await page.getByRole("radio", { name: theme }).check();
}

for (const [wrong, isHelped, stars] of [
  ["w", false, "3 étoiles"],
  ["wxyz", false, "2 étoiles"],
  ["vwxyz", false, "1 étoile"],
  ["", true, "2 étoiles"],
]) {
  test(`${wrong.length} misses ${isHelped ? "and a nudge " : ""}earn ${stars}`, async ({ page }) => {
    await playWord(page, "a");
    if (isHelped) await button(page, "Coup de pouce").click();
    await page.keyboard.type(`${wrong}a`);
    await expect(page.getByRole("img", { name: `${stars} sur 3` })).toBeVisible();
    await expect(page.locator(".rainbow")).toHaveCount(0);
  });
}

test("wins in a row end differently, fill the album, and set a record", async ({ page }) => {
  await page.goto("");
  await chooseFirstWords(page);
  const endings = new Set();
  for (const wins of [1, 2, 3]) {
    await newGame(page);
    await win(page);
    await expect(page.getByRole("link", { name: /Nouvelle image/ })).toBeVisible();
    await expect(page.getByText("Nouveau record !")).toHaveCount(wins === 3 ? 1 : 0);
    endings.add(await page.locator(".celebration").innerHTML());
  }
  expect(endings.size).toBe(3);
  await page.reload();
  await expect(page.locator(".record")).toContainText("3 victoires d'affilée");
  await expect(page.locator(".sticker")).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);
  expect((await button(page, "Nouvelle partie").boundingBox()).y).toBeGreaterThan(540);
  await expectAccessible(page);
  await newGame(page);
  await giveUp(page);
  await expect(page.locator(".record")).toContainText("C'est votre record !");
});

test("the last picture of a page is an event, and no name breaks its tile", async ({ page }) => {
  await page.goto("");
  await chooseFirstWords(page, "Animaux");
  await newGame(page);
  const last = await savedWord(page);
  await seedHistory(
    page,
    pictured()
      .filter(({ word }) => word !== last)
      .map(({ word }) => ({ word, won: true })),
  );
  await page.goto("#/album/animaux");
  await expect(page.locator(".vacant img")).toHaveCount(1);
  await expect(page.getByRole("main").getByText(last, { exact: true })).toHaveCount(0);
  await page.goto("#/play");
  await win(page);
  await page.getByRole("link", { name: /Page complète/ }).click();
  await expect(page.locator(".page-complete")).toBeVisible();

  for (const theme of new Set(pictured().map((entry) => entry.theme ?? "other"))) {
    await page.goto(`#/album/${theme}`);
    await expect(page.locator(".page-complete")).toBeVisible();
    const spilling = await page
      .locator(".album .tile")
      .evaluateAll((tiles) =>
        tiles.filter((tile) => tile.lastChild.offsetWidth > tile.clientWidth).map((tile) => tile.textContent),
      );
    expect(spilling).toEqual([]);
  }
});

test("the drawing reacts to each guess", async ({ page }) => {
  await playWord(page, "chat");
  await page.keyboard.type("z");
  await expect(page.locator(".picture .startled")).toHaveCount(1);
  await page.keyboard.type("c");
  await expect(page.locator(".picture .joyful")).toHaveCount(1);
  await expect(page.locator(".daisy")).toHaveCount(2);
});

test("free play has sounds until it is muted, and a lesson none until they are turned on", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const expectNotes = (count) => expect.poll(() => page.evaluate("notes")).toBe(count);
  await openLesson(page, [{ word: "loup" }]);
  await page.keyboard.type("lz");
  await expect(button(page, /^Z, /)).toBeVisible();
  await playWord(page, "chat");
  await page.keyboard.type("c");
  await expectNotes(1);

  await button(page, "Couper les sons").click();
  await page.reload();
  await expect(button(page, "Activer les sons")).toBeVisible();
  await page.keyboard.type("hat");
  await expect(verdict(page)).toHaveText("Victoire !");
  await button(page, "Activer les sons").click();
  await openLesson(page, [{ word: "renard" }]);
  await page.keyboard.type("r");
  await expectNotes(1);
});

test("first words are played with the keys, and the easy level has no analysis", async ({ page }) => {
  await page.goto("");
  await newGame(page);
  await page.keyboard.type("w");
  await giveUp(page);
  await expect(button(page, "Changer de thème")).toBeVisible();
  await expect(button(page, "Analyse")).toHaveCount(0);
  await button(page, "Changer de thème").click();
  await chooseFirstWords(page);
  await newGame(page);
  expect((await page.locator(".guess").boundingBox()).width).toBe(1);
});

test("a player can have larger letters, in lower case", async ({ page }) => {
  const sizes = () =>
    Promise.all(
      [".cell", ".key"].map((part) =>
        page
          .locator(part)
          .first()
          .evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
      ),
    );
  await playWord(page, "chat");
  const [cell, key] = await sizes();
  await page.goto("#/settings");
  await page.getByLabel("Lettres plus grandes").check();
  await page.getByLabel("Lettres minuscules").check();
  await page.goBack();
  await expect(button(page, "A")).toHaveCSS("text-transform", "lowercase");
  const [largeCell, largeKey] = await sizes();
  expect(Math.min(largeCell / cell, largeKey / key)).toBeGreaterThan(1.25);
  expect(await overflow(page)).toEqual([0, 0]);
});
