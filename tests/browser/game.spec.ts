import {
  button,
  choose,
  expect,
  giveUp,
  newGame,
  overflow,
  playWord,
  spoken,
  test,
  verdict,
} from "./page.js";
import { savedWord } from "./playing.js";

test("a first game, from the welcome to the score", async ({ page }) => {
  await page.goto("");
  await page.keyboard.type("e");
  await newGame(page);
  await expect(button(page, "Nouvelle partie")).toBeDisabled();
  await expect(page.locator(".key:not([aria-disabled])")).toHaveCount(26);
  await expect(page.getByText(/^0 lettre sur \d+$/)).toBeVisible();
  await button(page, "Indice").click();
  await expect(page.locator(".clue")).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);

  await page.getByLabel("Lettre ou mot entier").fill(await savedWord(page));
  await button(page, "Essayer").click();
  await expect(verdict(page)).toHaveText("Victoire !");
  await expect(button(page, "Nouvelle partie")).toBeFocused();
  await expect(page.getByRole("main").getByText("Score : 1 point")).toBeVisible();

  await newGame(page);
  await button(page, "Abandonner").click();
  await page.keyboard.type("z");
  await button(page, "Annuler").click();
  await expect(page.getByText("9 vies", { exact: true })).toBeVisible();
  await giveUp(page);
  await expect(page.getByRole("main").getByText("Score final : 1 point")).toBeVisible();
  await expect(button(page, "Nouvelle partie")).toBeFocused();
});

test("each miss shows a piece, and a loss sets the missing letters apart", async ({ page }) => {
  await playWord(page, "cœur", "Le cœur bat.");
  await button(page, "C").click();
  for (const [misses, letter] of [..."abdfghij"].entries()) {
    await expect(page.locator(".piece")).toHaveCount(misses);
    await page.keyboard.type(letter + letter);
  }
  await expect(button(page, "O")).toHaveCSS("background-color", "rgb(211, 211, 211)");
  await expect(button(page, "O")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(button(page, "A, absente")).toHaveCSS("background-color", "rgb(169, 169, 169)");
  await expect(button(page, "C, dans le mot")).toHaveCSS("color", "rgb(255, 255, 255)");
  await page.keyboard.type("k");
  await expect(page.locator(".piece")).toHaveCount(9);
  await expect(page.locator(".cell.missing")).toHaveText([..."OEUR"]);
  await expect(page.locator(".hint")).toHaveText("cœur : Le cœur bat.");
});

for (const name of ["Bonhomme de neige", "Fleur"]) {
  test(`${name} changes at each of twelve misses`, async ({ page }) => {
    await choose(page, { Vies: "12" });
    await page.getByLabel(name).check();
    await playWord(page, "z");
    await expect(page.locator(".picture .moving").first()).toBeAttached();
    const pictures = new Set([await page.locator(".picture svg").innerHTML()]);
    for (const [index, letter] of [..."abcdefghijkl"].entries()) {
      await page.keyboard.type(letter);
      const picture = page.getByRole("img", { name: `étape ${index + 1} sur 12` });
      // The drawing follows the letter by a frame.
      await expect.poll(async () => pictures.add(await picture.innerHTML()).size).toBe(index + 2);
    }
  });
}

test("a nudge names a letter of the word, owns up to it, and survives a reload", async ({ page }) => {
  await playWord(page, "kiwi");
  await button(page, "Coup de pouce").click();
  await expect(page.locator(".key.advised")).toHaveText("K");
  await page.reload();
  await expect(page.locator(".feedback")).toHaveText("Essayez K. La partie comptera comme aidée.");
  await page.locator(".key.advised").click();
  await page.keyboard.type("iw");
  await expect(page.locator(".score")).toHaveText("Trouvé avec un coup de pouce.");
});

test("a win frees the figure, and a first loss is kind", async ({ page }) => {
  await playWord(page, "a");
  await page.keyboard.type("wxyza");
  await expect(page.getByRole("img", { name: "Le bonhomme est libre" })).toBeVisible();
  await expect(page.locator(".piece")).toHaveCount(0);
  await page.goto("#/");
  await newGame(page);
  await giveUp(page);
  await expect(page.locator(".score")).toHaveText("Ce sera pour la prochaine fois !");
});

test("letters are upright, in the face for early readers", async ({ page }) => {
  await playWord(page, "quille");
  await page.keyboard.type("q");
  for (const letter of [page.locator(".cell.found"), button(page, "U")]) {
    await expect(letter).toHaveCSS("font-family", /^Andika/);
    await expect(letter).toHaveCSS("font-style", "normal");
  }
  expect(await page.evaluate(async () => (await document.fonts.load("1em Andika")).length)).toBe(1);
});

test("only a letter is a guess, and the live region says its result", async ({ page }) => {
  await playWord(page, "bébé");
  for (const key of ["Control+z", "Alt+z", "Meta+z", "F2", "7"]) await page.keyboard.press(key);
  await page.dispatchEvent("body", "keydown", { key: "Dead" });
  await page.getByLabel("Lettre ou mot entier").pressSequentially("z");
  await page.dispatchEvent("body", "keydown", { key: "ê" });
  await expect(spoken(page)).toHaveText(
    "Oui, la lettre E apparaît 2 fois. 9 vies. blanc, É, blanc, É. 2 lettres sur 4.",
  );
  await button(page, "Répéter l'état du jeu").press("Enter");
  await expect(spoken(page)).toContainText("Lettres essayées : E.");
});

test("choices are remembered, and apply from the next game", async ({ page }) => {
  await page.goto("");
  await page.getByRole("radio", { name: "Sports", exact: true }).check();
  await newGame(page);
  await choose(page, { Vies: "Illimitées", Clavier: "AZERTY", Couleurs: "Sombre" });
  await page.getByLabel("Accents stricts").check();
  await page.goBack();
  await page.reload();
  await expect(page.getByText("9 vies", { exact: true })).toBeVisible();
  await giveUp(page);
  await newGame(page);
  await expect(page.getByRole("heading", { name: "Sports" })).toBeVisible();
  await expect(page.locator(".picture")).toHaveCount(0);
  await expect(page.locator(".key").nth(1)).toHaveText("Z");
  await expect(button(page, "É")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await choose(page, { Langue: "English" });
  await page.goto("");
  await expect(button(page, "Try!")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("long words fit 320 px, and phrases wrap between words", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const lines = (cells) =>
    cells.evaluateAll((all) => new Set(all.map((cell) => cell.getBoundingClientRect().top)).size);
  await playWord(page, "anticonstitutionnellement");
  expect([await lines(page.locator(".cell")), await overflow(page)]).toEqual([1, [0, 0]]);
  expect((await button(page, "A").boundingBox()).height).toBeGreaterThanOrEqual(44);
  await giveUp(page);
  await button(page, "Nouvelle partie").click();
  await playWord(page, "pommes de terre nouvelles");
  expect(await lines(page.locator(".cell"))).toBeGreaterThan(1);
  for (const group of await page.locator(".group").all()) expect(await lines(group.locator(".cell"))).toBe(1);
});

test("a phone on its side shows the word and all the keys", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.clock.setFixedTime("2027-01-01T12:00Z");
  await page.goto("#/daily");
  await button(page, "Indice").click();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator(".hint")).toBeInViewport();
  await expect(button(page, "Z")).toBeInViewport({ ratio: 0.9 });
});

test("nothing moves for a player who asks for less motion", async ({ page }) => {
  const animations = () =>
    page.evaluate(
      () => document.getAnimations().filter(({ animationName }) => animationName !== "shield").length,
    );
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playWord(page, "a");
  await page.keyboard.type("za");
  await expect(page.locator(".stars")).toBeVisible();
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animations()).toBeGreaterThan(0);
});
