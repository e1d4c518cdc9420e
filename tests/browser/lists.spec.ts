import { pathToFileURL } from "node:url";
import { button, downloaded, expect, giveUp, newGame, pasteList, pendu, test, verdict } from "./page.js";

const SHEET =
  "francais\tanglais\tsemaine\nun lapin\trabbit\t1\nloup\twolf\t1\nrenard\tfox\t1\nsalade\tlettuce\t2\n123\tx\t2";
const cell = (page, name) => page.getByLabel(name, { exact: true });
const unfold = (page) => page.getByText("Ce qui a été lu").click();

test("a teacher pastes a sheet, fixes it, and projects one week", async ({ page }) => {
  await pasteList(page, SHEET);
  await unfold(page);
  await expect(page.getByText("Ligne 6 : « 123 » (aucune lettre)")).toBeVisible();
  await button(page, "Échanger mots et indices").click();
  await expect(cell(page, "Mot 1")).toHaveValue("rabbit");
  await page.reload();
  await unfold(page);
  await button(page, "Échanger mots et indices").click();
  await expect(cell(page, "Mot 1")).toHaveValue("un lapin");
  await cell(page, "Groupe").selectOption("1");
  await cell(page, "Mot 2").fill("42");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert")).toContainText("aucune lettre");
  await cell(page, "Mot 2").fill("l'ours");
  await page.getByLabel(/Jouer.*renard/).uncheck();
  await page.getByText("Régler chaque aide").click();
  await page.getByRole("combobox", { name: "Indice", exact: true }).selectOption("given");
  await newGame(page, "Jouer");

  await expect(page.getByRole("main").getByText("mot 1 sur 2")).toBeVisible();
  await expect(page.locator(".hint")).toContainText("rabbit");
  await giveUp(page);
  await newGame(page, "Mot suivant");
  await page.keyboard.type("ou");
  await page.reload();
  await button(page, "Reprendre").click();
  await expect(page.getByRole("img", { name: /l', O, U, blanc, blanc/ })).toBeVisible();
  await page.keyboard.type("rs");
  await button(page, "Voir le bilan").click();
  await expect(page.getByRole("main")).toContainText(
    /1 mot trouvé sur 2.*un lapin\s+manqué.*l'ours\s+trouvé/,
  );
  await button(page, "Rejouer les mots manqués").click();
  await expect(page.getByRole("main").getByText("mot 1 sur 1")).toBeVisible();
});

test("a list is renamed, exported, imported back, and deleted with undo", async ({ page }) => {
  await pasteList(page, "l'œuf : =1+1\nélève");
  await page.getByLabel("Titre").fill("Semaine 3");
  await page.getByLabel("Nouveau mot").fill("bœuf");
  await button(page, "Ajouter").click();
  const csv = await downloaded(page, "Exporter en CSV");
  await page.goto("#/lists");
  await button(page, "Supprimer, Semaine 3").click();
  await button(page, "Annuler la suppression").click();
  await expect(page.getByRole("link", { name: "Semaine 3 3 mots" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("link", { name: "Semaine 3 3 mots" })).toBeVisible();
  await page.getByLabel("Choisir un fichier").setInputFiles(csv.path);
  await expect(cell(page, "Indice 1")).toHaveValue("=1+1");
  expect((await downloaded(page, "Exporter en CSV")).text).toBe(csv.text);
});

test("a dropped PDF gets advice, and a workbook opens", async ({ page }) => {
  await page.goto("#/lists");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["%PDF-1.7\n"], "mots.pdf"));
    return transfer;
  });
  await page.getByLabel("Collez vos mots ici").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("C'est un PDF");
  await page.getByLabel("Choisir un fichier").setInputFiles("tests/fixtures/lists/jardin.xlsx");
  await expect(cell(page, "Mot 1")).toHaveValue(
    new RegExp(pendu("words", "--list", "tests/fixtures/lists/jardin.xlsx").split("\n")[0]),
  );
});

test("a link and a file play the list elsewhere, with markup as text", async ({ page, browser }) => {
  const markup = "</script><img src=x onerror=alert(1)>";
  await pasteList(page, "chat");
  await page.getByLabel("Titre").fill(markup);
  await cell(page, "Indice 1").fill(markup);
  const file = await downloaded(page, "Fichier HTML (ordinateur)");
  await button(page, "Lien et code QR").click();
  await expect(page.getByRole("alert")).toContainText("que sur cet ordinateur");
  await expect(page.getByRole("img", { name: "Code QR" })).toBeVisible();
  const link = await cell(page, "Lien").inputValue();

  for (const address of [link, pathToFileURL(file.path).href]) {
    const pupil = await (await browser.newContext({ offline: address !== link })).newPage();
    await pupil.goto(address);
    await expect(pupil.getByRole("heading", { level: 1 })).toHaveText(markup);
    await pupil.keyboard.type("chat");
    await expect(pupil.locator(".hint")).toHaveText(`chat : ${markup}`);
    await expect(pupil.locator("img")).toHaveCount(0);
  }
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole("alert")).toContainText("coupé");
});

test("two players make a link for one word, which the terminal plays", async ({ page }) => {
  await page.goto("#/duel");
  await page.getByLabel("Mot secret").fill("arc-en-ciel");
  await button(page, "Créer un lien").click();
  expect(pendu("--link", await cell(page, "Lien du défi").inputValue())).toContain(
    "___-__-____\n9 tentatives",
  );
});

test("the whole page works as one file, lists and God included", async ({ page, context }) => {
  const path = test.info().outputPath("pendu.html");
  pendu("web", "--export", path);
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(path)}#/god`);
  await newGame(page);
  await page.goto(`${pathToFileURL(path)}#/lists`);
  await page.getByLabel("Choisir un fichier").setInputFiles("tests/fixtures/lists/jardin.ods");
  await page.goto(pathToFileURL((await downloaded(page, "Fichier HTML (ordinateur)")).path).href);
  await expect(verdict(page)).toHaveText("Bonne chance !");
});

test("full screen shows the game alone, and ends before the table of words comes back", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await pasteList(page, "lapin");
  await newGame(page, "Jouer");
  await button(page, "Plein écran").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect(page.getByText("lapin")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("an ambiguous table asks for its column", async ({ page }) => {
  await page.goto("#/lists");
  await page.getByLabel("Collez vos mots ici").fill("chat;félin\nloup;canidé\ncheval;équidé\n");
  await button(page, "Créer la liste").click();
  await button(page.getByRole("dialog"), /^colonne 2 félin/i).click();
  await expect(cell(page, "Mot 1")).toHaveValue("félin");
});

test("corrections survive another tab, and a new reading of the file", async ({ page, context }) => {
  await pasteList(page, SHEET);
  await cell(page, "Indice 1").fill("Il saute.");
  await unfold(page);
  await cell(page, "Rôle de la colonne 3").selectOption("");
  await expect(cell(page, "Groupe 1")).toBeHidden();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(cell(other, "Indice 1")).toHaveValue("Il saute.");
  await other.getByLabel("Nouveau mot").fill("girafe");
  await button(other, "Ajouter").click();
  await expect(cell(page, "Mot 5")).toHaveValue("girafe");
});

test("a pupil hears the first word, finds the way back to it, and cannot restart by a slip", async ({
  page,
}) => {
  await pasteList(page, "or\nas");
  await newGame(page, "Jouer");
  await expect(page.getByRole("status")).toContainText("blanc, blanc. 0 lettre sur 2. mot 1 sur 2.");
  await page.keyboard.type("or");
  await button(page, "Tout recommencer").click();
  await button(page, "Annuler").click();
  await page.getByRole("link", { name: "Réglages" }).click();
  await page.getByRole("link", { name: "Retour au jeu" }).click();
  await button(page, "Reprendre").click();
  await expect(verdict(page)).toHaveText("Victoire !");
});
