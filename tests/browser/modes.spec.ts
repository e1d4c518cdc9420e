import { readFileSync } from "node:fs";
import { button, choose, downloaded, expect, giveUp, newGame, playWord, test, verdict } from "./page.js";

const dailyWord = (day) =>
  new RegExp(`^${day}\t(.*?)\t`, "m").exec(readFileSync("data/fr/daily.tsv", "utf8"))[1];
const figure = (page, name) => page.locator(".figures div", { hasText: name }).locator("dd");

test("God keeps his proof across a reload, wins, and confesses", async ({ page }) => {
  await page.goto("#/god");
  await newGame(page);
  await page.keyboard.type("e");
  await expect(button(page, /^E, /)).toBeVisible();
  await page.reload();
  await expect(page.getByRole("main").getByText("imbattable")).toBeVisible();
  await expect(button(page, "Indice")).toHaveCount(0);
  await page.keyboard.type("aisrntoulpmcdbfgvh");
  await expect(verdict(page)).toHaveText("Perdu !");
  await expect(page.getByText("Comment Dieu a triché")).toBeVisible();
  await button(page, "Analyse").click();
  await expect(page.getByRole("row", { name: /^E / })).toContainText("mots");
});

test("the computer finds a word, across an undo and a reload", async ({ page }) => {
  const question = page.locator(".question .lead");
  await page.goto("#/solve");
  await page.getByLabel("Nombre de lettres").fill("8");
  await button(page, "Commencer").click();
  await button(page, "Non").click();
  await button(page, "Revenir en arrière").click();
  await page.reload();
  for (let last = ""; ; ) {
    await expect(question).toHaveText(new RegExp(`un [^${last}]|trouvé`));
    const [, letter] = /un (\w)/.exec(await question.innerText()) ?? [];
    if (!letter) break;
    for (const [place, other] of [..."ELEPHANT"].entries())
      if (other === letter) await button(page, `Case ${place + 1}`).click();
    await button(page, /^(Oui, ici|Non)$/).click();
    last = letter;
  }
  await expect(question).toContainText("ELEPHANT");
});

test("a beaten computer points out a wrong answer", async ({ page }) => {
  await choose(page, { Vies: "1" });
  await page.goto("#/solve");
  await page.getByLabel("Nombre de lettres").fill("9");
  await button(page, "Commencer").click();
  await button(page, "Non").click();
  await page.getByLabel("Quel était votre mot").fill("aspirante");
  await button(page, "Vérifier").click();
  await expect(page.locator(".messages")).toContainText("vous avez répondu « nulle part »");
});

test.describe("the daily word", () => {
  test.use({ timezoneId: "Europe/Paris", permissions: ["clipboard-read", "clipboard-write"] });

  test("is played once, is shared without its word, and turns over at midnight", async ({ page }) => {
    await page.clock.install({ time: new Date("2027-03-28T21:50Z") });
    await page.goto("#/daily");
    await page.getByLabel("Lettre ou mot entier").fill(dailyWord("2027-03-28"));
    await page.keyboard.press("Enter");
    await expect(verdict(page)).toHaveText("Victoire !");
    await page.reload();
    await button(page, "Partager").click();
    await expect(button(page, /Copié/)).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      "Pendu · Mot du jour 2027-03-28\nVictoire ! 0 erreur\n✅",
    );
    await page.clock.fastForward("15:00");
    await expect(page.getByText("29 mars 2027")).toBeVisible();
    await giveUp(page);
    await expect(page.locator(".hint strong")).toHaveText(dailyWord("2027-03-29"));
  });
});

test("two tabs each keep their game and record it, and a closed tab resumes", async ({ page, context }) => {
  await page.goto("");
  await newGame(page);
  const other = await context.newPage();
  await other.goto("");
  await giveUp(other);
  await newGame(other);
  await other.keyboard.type("w");
  await page.reload();
  await expect(button(page, "W")).toBeVisible();
  await other.close();
  const third = await context.newPage();
  await third.goto("");
  await expect(button(third, /^W, /)).toBeVisible();
  await Promise.all([giveUp(page), giveUp(third)]);
  await page.goto("#/stats");
  await expect(figure(page, "Parties")).toHaveText("3");
});

test("statistics tell games apart, offer practice, and survive an export, an erasure and an import", async ({
  page,
}) => {
  await playWord(page, "a");
  await page.keyboard.type("a");
  await page.goto("#/");
  await newGame(page);
  await button(page, "Coup de pouce").click();
  await expect(page.locator(".key.advised")).toHaveCount(1);
  await giveUp(page);
  await newGame(page);
  await giveUp(page);
  await page.goto("#/stats");
  await expect(page.locator(".tallies div")).toHaveText([
    /coup de pouce0 victoire sur 1 partie/,
    /À deux1 victoire sur 1 partie/,
  ]);
  const backup = await downloaded(page, "Exporter");

  await button(page, "Tout effacer").click();
  await button(page.getByRole("dialog"), "Tout effacer").click();
  await expect(figure(page, "Parties")).toHaveText("0");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await page.getByLabel("Importer").setInputFiles(backup.path);
  await expect(figure(page, "Parties")).toHaveText("1");
  await button(page, "Réviser ces mots").click();
  await expect(page.getByRole("main").getByText("mot 1 sur 2")).toBeVisible();
});
