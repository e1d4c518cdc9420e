import { pathToFileURL } from "node:url";
import { button, choose, downloaded, expect, giveUp, newGame, overflow, pasteList, test } from "./page.js";
import { fakeVoices, guessWord, openLesson } from "./playing.js";

const LONG_CLUE = "Ce grand mammifère gris vit en troupeau dans la savane. ".repeat(6).slice(0, 300);
const PHRASE = "les chaussettes de l'archiduchesse sont-elles vraiment sèches".slice(0, 60);

/** The page does not scroll, and no part of the game is outside it or over the next one. */
async function expectToFit(page) {
  await expect(page.locator(".keys, .ending")).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  expect(await overflow(page)).toEqual([0, 0]);
  const boxes = await page
    .locator(
      ".top, .facts > *, .picture, .illustration, .group, .messages > *, .keys, .ending > *, .controls",
    )
    .evaluateAll((parts) =>
      parts.map((part) => ({ name: part.className, ...part.getBoundingClientRect().toJSON() })),
    );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const clashes = boxes.flatMap((a, index) =>
    boxes.slice(index + 1).flatMap((b) => (overlap(a, b) ? `${a.name} / ${b.name}` : [])),
  );
  expect(clashes).toEqual([]);
}

test.beforeEach(async ({ page, context }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fakeVoices(context, [{ lang: "fr-FR", localService: true }]);
});

for (const picture of [undefined, "🐘"]) {
  const also = picture ? "and a picture" : "alone";

  test(`strict AZERTY with a clue ${also} fits a phone`, async ({ page }) => {
    await choose(page, { Clavier: "AZERTY" });
    const entries = [{ word: "éléphant", clue: LONG_CLUE.slice(0, 90), picture }];
    await openLesson(page, entries, { accents: "strict", help: { nudge: true } });
    await button(page, "Indice").click();
    await page.keyboard.type("wkzxyjqb");
    await expect(page.getByText("1 vie", { exact: true })).toBeVisible();
    await expectToFit(page);
  });

  test(`a clue of 300 characters ${also} fits a phone`, async ({ page }) => {
    await openLesson(page, [{ word: "éléphant", clue: LONG_CLUE, picture }], {
      help: { clue: "given", picture: "given" },
    });
    await page.keyboard.type("wkzxyjqb");
    await expect(page.getByText("1 vie", { exact: true })).toBeVisible();
    await expectToFit(page);
    await giveUp(page);
    await expectToFit(page);
  });

  for (const [width, height] of [
    [1920, 1080],
    [1366, 768],
    [1024, 768],
    [768, 1024],
    [360, 640],
  ]) {
    test(`a phrase of 60 characters ${also} fits ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const entries = [{ word: PHRASE, clue: LONG_CLUE.slice(0, 90), picture }];
      await openLesson(page, entries, { help: { clue: "given", picture: "given" } });
      if (width === 1920) await button(page, "Plein écran").click();
      await expectToFit(page);
      await giveUp(page);
      await expectToFit(page);
    });
  }
}

test("God's chart and the review fit a phone after a whole-word guess", async ({ page }) => {
  await page.goto("#/god");
  await page.getByRole("radio", { name: "12" }).check();
  await newGame(page);
  await guessWord(page, "wwwwmmmmwwww");
  for (const letter of "EAI") await button(page, letter).click();
  await expect(button(page, /^I, /)).toBeVisible();
  await giveUp(page);
  await expect(page.locator(".columns li")).toHaveCount(5);
  await expectToFit(page);
  // God's word is his own choice, so it is given the longest clue, with a picture and without.
  for (const picture of [undefined, "🐘"]) {
    await page.evaluate(
      (changes) => {
        const saved = JSON.parse(localStorage["pendu/game-god.json"]);
        Object.assign(saved.round.entry, changes);
        localStorage["pendu/game-god.json"] = JSON.stringify(saved);
      },
      { clue: LONG_CLUE.slice(0, 90), picture },
    );
    await page.reload();
    await expect(page.locator(".columns li")).toHaveCount(5);
    await expectToFit(page);
  }
  const spill = (parts) =>
    parts.evaluateAll((all) => Math.max(...all.map((part) => part.scrollWidth - part.clientWidth)));
  expect(await spill(page.locator(".columns li"))).toBe(0);
  await button(page, "Analyse").click();
  await expect(page.getByRole("row")).toHaveCount(5);
  expect(await spill(page.getByRole("dialog"))).toBe(0);
});

test("with every aid given, a phone still has room for the picture", async ({ page }) => {
  const entries = [{ word: "souris", clue: LONG_CLUE.slice(0, 60), picture: "🐁" }];
  await openLesson(page, entries, { help: { clue: "given", picture: "given", spokenWord: "asked" } });
  await expect(button(page, "Écouter le mot")).toBeVisible();
  await expectToFit(page);
  expect((await page.locator(".illustration").boundingBox()).height).toBeGreaterThan(80);
});

test("a lesson's file fits a phone as the page does", async ({ page }) => {
  await pasteList(page, `${PHRASE} : ${LONG_CLUE.slice(0, 90)}`);
  await page.getByLabel("Accents stricts").check();
  await page.goto(pathToFileURL((await downloaded(page, "Fichier HTML (ordinateur)")).path).href);
  await button(page, "Indice").click();
  await expect(page.locator(".clue")).toBeVisible();
  await expectToFit(page);
});
