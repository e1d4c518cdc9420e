import { readFileSync } from "node:fs";
import { button, choose, downloaded, expect, giveUp, newGame, playWord, test, verdict } from "./page.js";
import { figure, guessWord } from "./playing.js";

const dailyWord = (day) =>
  new RegExp(`^${day}\t(.*?)\t`, "m").exec(readFileSync("data/fr/daily.tsv", "utf8"))[1];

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
    if (letter === "E") await expect(page.locator(".messages")).toContainText("é, è, ê et ë");
    for (const [place, other] of [..."ELEPHANT"].entries())
      if (other === letter) await button(page, `Case ${place + 1}`).click();
    await button(page, /^(Oui, ici|Non)$/).click();
    last = letter;
  }
  await expect(question).toContainText("ÉLÉPHANT");
});

test("a beaten computer points out a wrong answer", async ({ page }) => {
  await choose(page, { Vies: "1" });
  await page.goto("#/solve");
  await page.getByLabel("Nombre de lettres").fill("9");
  await button(page, "Commencer").click();
  await button(page, "Non").click();
  await button(page, "Vérifier").click();
  await expect(page.locator(".messages")).toContainText("Tapez le mot auquel vous pensiez.");
  await page.getByLabel("Quel était votre mot").fill("aspirante");
  await button(page, "Vérifier").click();
  await expect(page.locator(".messages")).toContainText("vous avez répondu « nulle part »");
});

test.describe("the daily word", () => {
  test.use({ timezoneId: "Europe/Paris", permissions: ["clipboard-read", "clipboard-write"] });

  test("is played once, is shared without its word, and stays past midnight", async ({ page }) => {
    await page.clock.install({ time: new Date("2027-03-28T21:50Z") });
    await page.goto("#/daily");
    await button(page, "Indice").click();
    await guessWord(page, dailyWord("2027-03-28"));
    await expect(verdict(page)).toHaveText("Victoire !");
    await expect(page.locator(".streak")).toHaveText("1 jour d'affilée");
    await expect(page.locator(".columns li").first()).toContainText("0 erreur : 1 jour");
    await expect(page.locator(".countdown")).toHaveText("Prochain mot dans 10 min");
    await page.reload();
    await button(page, "Partager").click();
    await expect(button(page, /Copié/)).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      "Pendu · Mot du jour 2027-03-28\nVictoire ! 0 erreur · avec l'indice\n✅",
    );
    await page.clock.fastForward("15:00");
    await expect(page.locator(".countdown")).toHaveText("Le mot d'aujourd'hui vous attend.");
    await page.reload();
    await expect(button(page, "Partager")).toBeVisible();
    await newGame(page, "Mot d'aujourd'hui");
    await expect(page.getByText("29 mars 2027")).toBeVisible();
    await giveUp(page);
    await expect(page.locator(".hint strong")).toContainText(dailyWord("2027-03-29"));
  });

  test("is dated « 1er » on the first of a month", async ({ page }) => {
    await page.clock.setFixedTime("2027-01-01T12:00Z");
    await page.goto("#/daily");
    await expect(page.getByText("1er janvier 2027")).toBeVisible();
  });

  test("is shared with the page's address, where that is public", async ({ page, baseURL }) => {
    await page.route("http://classe.test:8080/**", async (route) =>
      route.fulfill({
        response: await page.request.get(baseURL + new URL(route.request().url()).pathname.slice(1)),
      }),
    );
    await page.goto("http://classe.test:8080/#/daily");
    await giveUp(page);
    await button(page, "Partager").click();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(
      /Perdu !\nhttp:\/\/classe\.test:8080\/#\/daily$/,
    );
  });
});

test("a friend's link is a challenge, and offers to send a word back", async ({ page }) => {
  async function challengeWith(word) {
    await page.getByLabel("Mot secret").fill(word);
    await button(page, "Créer un lien").click();
    await page.goto(await page.getByLabel("Lien du défi").inputValue());
    await expect(page.getByRole("heading", { name: "On vous lance un défi !" })).toBeVisible();
    await expect(verdict(page)).toHaveText("Bonne chance !");
  }
  await page.goto("#/duel");
  await challengeWith("chat");
  await page.keyboard.type("chat");
  await expect(verdict(page)).toHaveText("Victoire !");
  await expect(page.getByRole("main")).not.toContainText(/mot 1 sur|bilan|leçon/);
  await button(page, "Renvoyer un mot").click();
  await challengeWith("chat");
});

test("statistics tell games apart, and survive an export, an erasure and an import", async ({ page }) => {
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
  const backup = await downloaded(page, "Exporter une sauvegarde");

  await button(page, "Tout effacer").click();
  await button(page.getByRole("dialog"), "Tout effacer").click();
  await expect(figure(page, "Parties")).toHaveText("0");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await page.getByLabel("Restaurer une sauvegarde").setInputFiles(backup.path);
  await expect(figure(page, "Parties")).toHaveText("1");
});
