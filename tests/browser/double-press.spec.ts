import { button, expect, giveUp, playWord, test, verdict } from "./page.js";
import { guessWord, openLesson } from "./playing.js";

/** Where to press a control, once it can be pressed. */
async function centreOf(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Stops the clock of animations, so that what follows is one gesture however slow the machine. */
async function inOneGesture(page, presses) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Animation.enable");
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await presses();
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

const tried = (page) => page.locator(".key[aria-disabled]");

test.use({ hasTouch: true });

for (const [device, press] of Object.entries({
  finger: (page, x, y) => page.touchscreen.tap(x, y),
  mouse: (page, x, y) => page.mouse.click(x, y),
})) {
  /** The second press comes once `next` is on screen. */
  async function pressTwice(page, control, next) {
    const [x, y] = await centreOf(control);
    await inOneGesture(page, async () => {
      await press(page, x, y);
      await expect(next).toBeVisible();
      await press(page, x + 3, y - 2);
    });
  }

  test(`a double tap of a ${device} does nothing on the next screen`, async ({ page }) => {
    await page.goto("#/duel");
    await page.getByLabel("Mot secret").fill("mot");
    await pressTwice(page, button(page, "Jouer"), page.locator(".keys"));
    await button(page, "A").click();
    await expect(tried(page)).toHaveText(["A"]);

    await page.goto("#/solve");
    await page.getByLabel("Nombre de lettres").fill("6");
    await button(page, "Commencer").click();
    await button(page, "Case 1").click();
    await pressTwice(
      page,
      button(page, "Oui, ici"),
      button(page, "Non").and(page.locator(":not([aria-disabled])")),
    );
    await button(page, "Non").click();
    await expect(page.getByText("1 lettre sur 6", { exact: true })).toBeVisible();
    await button(page, "Revenir en arrière").click();
    await expect(page.getByText("9 vies", { exact: true })).toBeVisible();
  });

  test(`a ${device} cannot answer a question before it is seen`, async ({ page }) => {
    await playWord(page, "chat");
    const asking = await centreOf(button(page, "Abandonner"));
    await inOneGesture(page, async () => {
      await press(page, ...asking);
      const { x, y } = await button(page.getByRole("dialog"), "Abandonner").boundingBox();
      await press(page, x + 10, y + 10);
    });
    await button(page, "Annuler").click();
    await expect(verdict(page)).toHaveText("Bonne chance !");
  });

  test(`quick taps of a ${device} on neighbouring keys all count`, async ({ page }) => {
    await playWord(page, "abc");
    const [x, y] = await centreOf(button(page, "A"));
    await inOneGesture(page, async () => {
      await press(page, x + 12, y);
      await press(page, x + 28, y);
    });
    await expect(page.locator(".cell.found")).toHaveText(["A", "B"]);
  });
}

test("a tap repeated out of impatience does nothing on a game that has only just come", async ({ page }) => {
  const download = deferred();
  await page.route("**/words/fr-easy-*", (route) => download.promise.then(() => route.continue()));
  await page.goto("");
  await button(page, "Nouvelle partie").click();
  await expect(page.getByText("Chargement…")).toBeVisible();
  await inOneGesture(page, async () => {
    download.resolve();
    const { x, y } = await button(page, "W").boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
  });
  await button(page, "K").tap();
  await expect(tried(page)).toHaveText(["K"]);
});

test("a word typed and then Enter, even held down, leaves the verdict", async ({ page }) => {
  await openLesson(page, [{ word: "chat" }, { word: "chien" }]);
  await page.keyboard.type("chat");
  await expect(verdict(page)).toBeFocused();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(button(page, "Mot suivant")).toBeFocused();
  await expect(verdict(page)).toHaveText("Victoire !");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toHaveText("Bonne chance !");

  await guessWord(page, "chien");
  await expect(verdict(page)).toHaveText("Victoire !");
  await page.keyboard.press("Enter");
  await expect(button(page, "Voir le bilan")).toBeFocused();
});

test("letters typed one by one with Enter are never too quick", async ({ page }) => {
  await playWord(page, "chat");
  await page.getByLabel("Lettre ou mot entier").focus();
  await page.keyboard.type("c\nh\na\nt\n", { delay: 60 });
  await expect(verdict(page)).toHaveText("Victoire !");
});

test("keys pressed while God's words load are not played later, and the page says so", async ({ page }) => {
  let download = deferred();
  await page.clock.install();
  await page.route("**/words/fr-easy.bin", (route) => download.promise.then(() => route.continue()));
  await page.goto("#/god");
  await button(page, "Nouvelle partie").click();
  await expect(page.locator(".busy")).toHaveText("Chargement…");
  await expect(async () => {
    await page.keyboard.type("q");
    await expect(page.locator(".busy")).toContainText("Le jeu n'était pas prêt pour Q.", { timeout: 500 });
  }).toPass();
  download.resolve();
  await expect(verdict(page)).toHaveText("Bonne chance !");

  download = deferred();
  await page.reload();
  await expect(verdict(page)).toHaveText("Bonne chance !");
  await page.keyboard.type("wkzx");
  await expect(page.locator(".busy")).toBeVisible();
  await page.clock.fastForward(3000);
  download.resolve();
  await expect(page.locator(".feedback")).toHaveText("Le jeu n'était pas prêt pour K, Z, X.");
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

function deferred() {
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
