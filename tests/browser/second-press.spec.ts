import { button, expect, giveUp, newGame, playWord, test, verdict } from "./page.js";
import { breathe, guessWord, openLesson } from "./playing.js";

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.use({ hasTouch: true });

for (const [device, press] of Object.entries({
  finger: (page, x, y) => page.touchscreen.tap(x, y),
  mouse: (page, x, y) => page.mouse.click(x, y),
})) {
  async function pressTwice(page, control) {
    const [x, y] = await centreOf(control);
    await press(page, x, y);
    await page.waitForTimeout(100);
    await press(page, x + 3, y - 2);
    await breathe(page);
  }

  test(`a double tap of a ${device} does nothing on the next screen`, async ({ page }) => {
    await page.goto("");
    await pressTwice(page, button(page, "Nouvelle partie"));
    await expect(verdict(page)).toHaveText("Bonne chance !");
    await expect(page.locator(".key.advised, dialog")).toHaveCount(0);

    await page.goto("#/duel");
    await page.getByLabel("Mot secret").fill("mot");
    await pressTwice(page, button(page, "Jouer"));
    await expect(page.locator(".key:not([aria-disabled])")).toHaveCount(26);

    await page.goto("#/solve");
    await page.getByLabel("Nombre de lettres").fill("6");
    await button(page, "Commencer").click();
    await button(page, "Case 1").click();
    await pressTwice(page, button(page, "Oui, ici"));
    await expect(page.getByText("1 lettre sur 6", { exact: true })).toBeVisible();
    await expect(page.getByText("9 vies", { exact: true })).toBeVisible();
    await expect(button(page, "Non")).toBeEnabled();
    await pressTwice(page, button(page, "Non"));
    await expect(page.getByText("8 vies", { exact: true })).toBeVisible();
  });

  test(`quick taps of a ${device} on neighbouring keys all count`, async ({ page }) => {
    await playWord(page, "abc");
    const { x, y, width } = await button(page, "A").boundingBox();
    await breathe(page);
    await press(page, x + width - 4, y + 20);
    await press(page, x + width + 10, y + 20);
    await expect(page.locator(".cell.found")).toHaveText(["A", "B"]);
  });
}

test("a tap repeated out of impatience does nothing on a screen that has only just come", async ({
  page,
}) => {
  await page.route("**/words/fr-easy-*", (route) => setTimeout(() => route.continue(), 900));
  await page.goto("");
  await expect(page.locator(".themes")).toBeVisible();
  const spot = await centreOf(button(page, "Nouvelle partie"));
  await page.touchscreen.tap(...spot);
  await page.waitForFunction(() => document.querySelector(".word"));
  await page.touchscreen.tap(...spot);
  await breathe(page);
  await expect(page.locator(".key.advised")).toHaveCount(0);
  await page.touchscreen.tap(...spot);
  await expect(page.locator(".key.advised")).toHaveCount(1);
});

test("Enter twice, or held down, leaves the verdict", async ({ page }) => {
  await openLesson(page, [{ word: "chat" }, { word: "chien" }]);
  await guessWord(page, "chat");
  await page.waitForFunction(() => document.activeElement.textContent === "Mot suivant");
  await page.keyboard.down("Enter");
  await breathe(page);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await breathe(page);
  await expect(verdict(page)).toHaveText("Victoire !");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toHaveText("Bonne chance !");
});

test("letters typed one by one with Enter are never too quick", async ({ page }) => {
  await playWord(page, "chat");
  await page.getByLabel("Lettre ou mot entier").focus();
  await page.keyboard.type("c\nh\na\nt\n", { delay: 60 });
  await expect(verdict(page)).toHaveText("Victoire !");
});

test("keys pressed while a download stalls are not played later", async ({ page }) => {
  await page.goto("#/god");
  await newGame(page);
  const held = [];
  await page.route("**/words/fr-easy.bin", (route) => held.push(route));
  await page.reload();
  await expect(verdict(page)).toHaveText("Bonne chance !");
  await page.keyboard.type("wkzx");
  await page.waitForTimeout(2500);
  await held[0].continue();
  await expect(button(page, /^W, /)).toBeVisible();
  await giveUp(page);
  await expect(page.locator(".misses b")).toHaveText("W");
});

test("« Autre mot » asks before it erases answers", async ({ page }) => {
  await page.goto("#/solve");
  await page.getByLabel("Nombre de lettres").fill("6");
  await page.keyboard.press("Enter");
  await button(page, "Non").click();
  await expect(page.getByText("8 vies", { exact: true })).toBeVisible();
  await button(page, "Autre mot").click();
  await button(page.getByRole("dialog"), "Autre mot").click();
  await expect(page.getByLabel("Nombre de lettres")).toBeVisible();
});
