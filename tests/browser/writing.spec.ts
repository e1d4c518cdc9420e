import { button, choose, expect, giveUp, newGame, overflow, spoken, test, verdict } from "./page.js";
import { expectAccessible, expectSaid, fakeVoices, openLesson, savedWord, seedHistory } from "./playing.js";

const WRITTEN = { help: { write: true, clue: "given" } };
const line = (page) => page.getByLabel(/^(Écrivez le mot|Write the word)/);

async function tap(page, ...keys) {
  for (const key of keys) await button(page, key).click();
}

test("our keys write accents, signs and spaces, and erase", async ({ page }) => {
  await openLesson(page, [{ word: "l'été là-bas" }], WRITTEN);
  await tap(page, "L", "Apostrophe", ..."ÉTE", "Effacer", "É", "Espace", ..."LÀ", "Trait d'union", ..."BAS");
  await expect(line(page)).toHaveValue("l'été là-bas");
  expect(await overflow(page)).toEqual([0, 0]);
  await expectAccessible(page);
  await tap(page, "Valider");
  await expect(page.locator(".score").last()).toHaveText("Bien écrit !");
  await expect(page.getByRole("img", { name: "3 étoiles sur 3" })).toBeVisible();
});

test("a real keyboard writes wherever the focus is, dead keys included", async ({ page, context }) => {
  await openLesson(page, [{ word: "fête" }], WRITTEN);
  await line(page).press("Enter");
  await expect(page.locator(".feedback")).toHaveText("Écrivez d'abord le mot.");
  await button(page, "Je ne sais pas").focus();
  await page.keyboard.type("f");
  await button(page, "Je ne sais pas").focus();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
  await devTools.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await devTools.send("Input.insertText", { text: "ê" });
  await page.keyboard.type("te\n");
  await expect(verdict(page)).toHaveText("Victoire !");
});

test("before the try, two words look and sound the same, and the device offers no help", async ({ page }) => {
  const screens = [];
  for (const word of ["os", "arc-en-ciel d'été"]) {
    await page.goto("about:blank");
    await openLesson(page, [{ word }], { help: { write: true, firstLetter: true } });
    screens.push(await page.locator("#app").innerHTML());
  }
  expect(screens[0]).toBe(screens[1]);
  const aids = { inputmode: "none", autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  for (const [name, value] of Object.entries(aids)) await expect(line(page)).toHaveAttribute(name, value);
});

test("a wrong try costs a life, and ends above the right spelling", async ({ page }) => {
  await openLesson(page, [{ word: "bateau" }, { word: "vélo" }], WRITTEN);
  await page.keyboard.type("bato\n");
  await expect(spoken(page)).toContainText("Cherchez le mot lettre par lettre. 8 vies.");
  await expect(page.locator(".spelling")).toHaveCount(0);
  await page.keyboard.type("bateu");
  await expect(
    page.getByRole("img", { name: /écrit : b, a, t, o\. On écrit : b, a, t, e, a, u/ }),
  ).toBeVisible();
  await expect(page.locator(".differs .written")).toHaveText(["o"]);
  await expect(page.locator(".differs .expected")).toHaveText([..."eau"]);
  await expect(page.getByRole("img", { name: "2 étoiles sur 3" })).toBeVisible();
  await expectAccessible(page);

  await newGame(page, "Mot suivant");
  await expect(line(page)).toHaveValue("");
  await tap(page, "Je ne sais pas");
  await expect(page.locator(".cell.blank")).toHaveCount(4);
  await expect(page.getByText("8 vies", { exact: true })).toBeVisible();
});

test("an article that is asked for is hidden", async ({ page }) => {
  const help = { write: true, article: true };
  await openLesson(page, [{ word: "Straße", article: "die" }], { language: "de", help });
  await expect(page.locator(".try")).toHaveText("Écrivez le mot avec son article");
  await tap(page, ..."DIE", "Espace", ..."STRAßE", "Valider");
  await expect(verdict(page)).toHaveText("Victoire !");
});

test("a dictation says nothing before its one tap, then the word, its sentence and the word", async ({
  page,
  context,
}) => {
  await fakeVoices(context, [{ lang: "fr-FR", localService: true }]);
  const help = { write: true, spokenWord: "given" };
  await openLesson(page, [{ word: "verre", clue: "Je bois un ___ d'eau." }], { help }, "Commencer la dictée");
  await expectAccessible(page);
  await expectSaid(page, []);
  await tap(page, "Commencer la dictée");
  await expectSaid(page, [expect.stringMatching(/verre\W+Je bois un verre d'eau\W+verre/)]);
  await expect(line(page)).toBeFocused();
});

test("a finished word shows the letters of its sound, and its silent ones", async ({ page }) => {
  await openLesson(page, [{ word: "nœuds", colours: ".ss--" }]);
  await expect(page.locator(".sound, .silent")).toHaveCount(0);
  await giveUp(page);
  await expect(page.locator(".cell.sound")).toHaveText([..."OEU"]);
  await expect(page.locator(".cell.silent")).toHaveText([..."DS"]);
  await expect(page.locator(".colour-key")).toBeVisible();
  await expectAccessible(page);
});

test("a lost word comes back the next day, and the sitting ends on what is known", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await page.goto("");
  await page.getByRole("radio", { name: /Premiers/ }).check();
  await newGame(page);
  await giveUp(page);
  const word = await savedWord(page);
  await page.goto("#/revise");
  await expect(page.getByRole("heading", { name: "Aucun mot à revoir aujourd'hui." })).toBeVisible();

  await page.clock.setFixedTime("2027-03-02T12:00Z");
  await page.goto("#/");
  await expect(page.getByRole("link", { name: "1 mot à revoir" })).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "1 mot à revoir" }).click();
  await expect(page.locator(".illustration img")).toBeVisible();
  await line(page).fill(word);
  await tap(page, "Valider", "Voir le bilan");
  await page.reload();
  await expect(page.getByRole("heading", { name: "1 mot su sur 1" })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Trouvez le mot caché" })).toBeVisible();
});

test("after a long absence, a sitting has ten words and offers the next", async ({ page }) => {
  const words = [..."abcdefghijkl"].map((letter) => `mo${letter}`);
  await seedHistory(
    page,
    words.map((word) => ({ word, clue: "Un indice.", won: false })),
  );
  await page.getByRole("link", { name: "10 mots à revoir" }).click();
  for (const [place, word] of words.slice(0, 10).entries()) {
    await expect(page.locator(".caption")).toContainText(`mot ${place + 1} sur 10`);
    await line(page).fill(word);
    await page.keyboard.press("Enter");
    await button(page, /Mot suivant|Voir le bilan/)
      .and(page.locator(":not([aria-disabled])"))
      .press("Enter");
  }
  await expect(page.getByRole("heading", { name: "10 mots sus sur 10" })).toBeVisible();
  await page.getByRole("link", { name: "2 mots à revoir" }).click();
  await expect(page.locator(".caption")).toContainText("mot 1 sur 2");
});

test("a learner has the translation as a prompt and after the game, and a French reader does not", async ({
  page,
}) => {
  await seedHistory(page, [{ word: "pomme", clue: "Un fruit.", translation: "apple", won: false }]);
  await page.goto("#/revise");
  await expect(page.locator(".clue")).toContainText("Un fruit.");
  await expect(page.locator(".translation")).toHaveCount(0);
  await choose(page, { Langue: "English" });
  await page.goto("#/revise");
  await expect(page.locator(".translation")).toHaveText("In English: apple");
  await line(page).fill("pomme");
  await tap(page, "Check");
  await expect(page.locator(".won .translation")).toHaveText("In English: apple");
});
