import { button, expect, giveUp, newGame, test } from "./page.js";
import { expectSaid, fakeVoices, openLesson } from "./playing.js";

const FRENCH = { lang: "fr-FR", localService: true };
const ENTRIES = [
  { word: "pétale", gender: "m", clue: "Un ___ de rose." },
  { word: "arbre", article: "l'", clue: "Il a des branches." },
];

test("a button reads the clue, then the word with its article, and nothing speaks unasked", async ({
  page,
  context,
}) => {
  await fakeVoices(context, [{ lang: "en-GB", localService: true, default: true }, FRENCH]);
  await openLesson(page, ENTRIES);
  await button(page, "Indice").click();
  await expect(button(page, "Écouter le mot")).toHaveCount(0);
  await button(page, "Écouter l'indice").click();
  await giveUp(page);
  await expect(page.locator(".clue strong")).toHaveText("un pétale");
  await button(page, "Écouter le mot").click();
  await expectSaid(page, ["fr-FR: Un … de rose.", "fr-FR: un pétale"]);
});

test("a player can have clues and answers read aloud", async ({ page, context }) => {
  await fakeVoices(context, [FRENCH]);
  await page.goto("#/settings");
  await page.getByLabel("Lire à voix haute").check();
  await openLesson(page, ENTRIES);
  await button(page, "Indice").click();
  await expectSaid(page, ["fr-FR: Un … de rose."]);
  await giveUp(page);
  await expectSaid(page, ["fr-FR: Un … de rose.", "fr-FR: un pétale"]);
});

test("a dictation waits for voices that come late, and then says each word at once", async ({
  page,
  context,
}) => {
  await fakeVoices(context, [FRENCH, { lang: "es_ES", localService: true }], 800);
  await openLesson(
    page,
    [{ word: "gato", clue: "Maúlla." }, { word: "sol" }],
    {
      language: "es",
      help: { spokenWord: "given" },
    },
    "Commencer la dictée",
  );
  await newGame(page, "Commencer la dictée");
  expect(await page.locator(".clue, .aside").count()).toBe(0);
  await expectSaid(page, ["es_ES: gato"]);
  await button(page, "Écouter le mot").click();
  await giveUp(page);
  await newGame(page, "Mot suivant");
  await expectSaid(page, ["es_ES: gato", "es_ES: gato", "es_ES: sol"]);
});

test("a voice on a server is no voice: that is said once, and the clue stands in", async ({
  page,
  context,
}) => {
  await fakeVoices(context, [{ ...FRENCH, localService: false }]);
  await openLesson(page, ENTRIES, { help: { spokenWord: "given", clue: "never" } });
  await expect(page.getByText("pas de voix")).toBeVisible();
  await expect(page.locator(".clue")).toHaveText("Un ___ de rose.");
  await giveUp(page);
  await expect(button(page, /Écouter/)).toHaveCount(0);
  await newGame(page, "Mot suivant");
  await expect(page.locator(".clue")).toHaveText("Il a des branches.");
  await expect(page.getByText("pas de voix")).toHaveCount(0);
  await expectSaid(page, []);
});

test("a dictation with no voice promises no clue that it does not have", async ({ page, context }) => {
  await fakeVoices(context, []);
  await openLesson(page, [{ word: "chat" }], { help: { spokenWord: "given" } });
  await expect(page.locator(".aside")).toHaveText("Cet appareil n'a pas de voix pour dire le mot.");
});
