import { pathToFileURL } from "node:url";
import { makeReportFragment } from "../../src/share/results/link.js";
import { button, downloaded, expect, giveUp, newGame, overflow, pendu, test } from "./page.js";
import { breathe } from "./playing.js";
import { askResults, elsewhere, giveName, solve } from "./pupil.js";

const WORDS = "or : Un métal.\nas";
const rows = (page) => page.locator(".class-grid tbody tr");

/** Finds « or » with a miss and the clue, and gives up on « as ». */
async function playAs(page, name) {
  await giveName(page, name);
  await button(page, "Indice").click();
  await solve(page, "or", "z");
  await newGame(page, "Mot suivant");
  await giveUp(page);
  await button(page, "Voir le bilan").click();
}

async function paste(page, text) {
  await page.getByLabel("Collez ici les liens").fill(text);
  await button(page, "Ajouter").click();
}

async function drop(page, texts) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const content of contents) transfer.items.add(new File([content], "résultat.txt"));
    return transfer;
  }, texts);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

test("a result comes back by link, after a reload and a corrected clue, and counts once", async ({
  page,
  browser,
}) => {
  const pupil = await elsewhere(browser, await askResults(page, WORDS));
  await button(pupil, "Commencer").click();
  await expect(pupil.getByRole("alert")).toContainText("prénom");
  await playAs(pupil, "<i>Léa</i>");
  await expect(pupil.locator(".marks li")).toHaveText([/or trouvé, 1 erreur, indice/, /as abandonné/]);
  await expect(pupil.getByRole("img", { name: "Code QR du résultat" })).toBeVisible();
  const link = await pupil.getByLabel("Lien du résultat").inputValue();
  await pupil.reload();
  await expect(pupil.locator(".marks, .word")).toHaveCount(0);
  await button(pupil, "Voir le résultat").click();
  await expect(pupil.getByLabel("Lien du résultat")).toHaveValue(link);

  await page.getByLabel("Indice 1", { exact: true }).fill("Un métal jaune.");
  await page.getByRole("link", { name: "Voir les résultats" }).click();
  await page.goto(link);
  await expect(page.getByText("1 résultat ajouté : <i>Léa</i>.")).toBeVisible();
  await expect(rows(page)).toHaveText([/<i>Léa<\/i> 1\/2✓1\*✗/]);
  await page.goto(link);
  await expect(page.getByText("1 résultat était déjà là.")).toBeVisible();

  await button(pupil, "Élève suivant").click();
  await button(pupil.getByRole("dialog"), "Élève suivant").click();
  await expect(pupil.getByLabel("Votre prénom")).toHaveValue("");
  expect(await pupil.evaluate(() => document.body.textContent + JSON.stringify(localStorage))).not.toContain(
    "Léa",
  );
  await pupil.goto(link);
  await expect(pupil.getByRole("alert")).toContainText("n'est pas dans ce navigateur");
  await expect(rows(pupil)).toHaveCount(0);
  await expect(button(pupil, "Transmettre ce résultat")).toBeVisible();
  expect(pupil.url()).toBe(link);
});

test("a lesson's file hands in a file and a link, with no network", async ({ page, browser, baseURL }) => {
  await askResults(page, WORDS);
  const file = await downloaded(page, "Fichier HTML");
  const pupil = await elsewhere(browser, pathToFileURL(file.path).href, { offline: true });
  await playAs(pupil, "Tom");
  expect(await pupil.getByLabel("Lien du résultat").inputValue()).toContain(`${baseURL}#result=1.`);
  const first = await downloaded(pupil, "Enregistrer le fichier");
  await newGame(pupil, "Tout recommencer");
  await solve(pupil, "or");
  await newGame(pupil, "Mot suivant");
  await solve(pupil, "as");
  await breathe(pupil);
  await button(pupil, "Voir le bilan").click();
  const second = await downloaded(pupil, "Enregistrer le fichier");

  await page.goto("#/lists");
  await expect(page.getByRole("link", { name: /Résultats des élèves/ })).toBeVisible();
  await drop(page, [first.text, second.text]);
  await expect(rows(page)).toHaveText([/^Tom 1\/2/, /^Tom essai 22\/2/]);
  const buffer = Buffer.from(`\ufeff${first.text}`, "utf16le");
  await page
    .getByLabel("Choisir des fichiers")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("1 résultat était déjà là.")).toBeVisible();
  await button(page, "En faire une liste").click();
  await expect(page.getByLabel("Titre")).toHaveValue("À revoir : Semaine 3");
  await expect(page.locator(".cell-word textarea")).toHaveValue("as");
});

test("a lesson from the terminal gets its results once it is imported", async ({
  page,
  browser,
  baseURL,
}) => {
  const flags = ["--level", "first", "--count", "1", "--seed", "a"];
  const link = pendu("share", ...flags, "--results", "--base", baseURL).trim();
  const pupil = await elsewhere(browser, link);
  await giveName(pupil, "Inès");
  await giveUp(pupil);
  await button(pupil, "Voir le bilan").click();
  const result = await pupil.getByLabel("Lien du résultat").inputValue();
  for (const pasted of [link, result]) {
    await page.goto("#/lists");
    await page.getByLabel("Collez vos mots ici").fill(pasted);
    await button(page, "Créer la liste").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Premiers mots");
  }
  await expect(rows(page)).toHaveText([/^Inès 0\/1/]);
  await page.goto("#/lists");
  await expect(page.getByLabel("Collez vos mots ici")).toHaveValue("");
});

test("on the teacher's device nothing is handed in, and names can be deleted", async ({ page }) => {
  await askResults(page, WORDS);
  await button(page, "Jouer").click();
  await playAs(page, "Léa");
  await expect(page.getByText("rien à rendre")).toBeVisible();
  await button(page, "Élève suivant").click();
  await playAs(page, "Tom");
  await expect(page.getByText("rien à rendre")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Votre prénom")).toHaveValue("");

  await page.goto("#/lists");
  await page.getByRole("link", { name: /Résultats des élèves/ }).click();
  await page.getByRole("link", { name: "Semaine 3 2 résultats" }).click();
  await expect(page.getByText("pas à un examen")).toBeVisible();
  await button(page, "Supprimer, Tom").click();
  await button(page.getByRole("dialog"), "Supprimer").click();
  await expect(rows(page)).toHaveText([/^Léa/]);
  await page.goto("#/stats");
  expect((await downloaded(page, "Exporter")).text.match(/Léa|Tom/g)).toEqual(["Léa"]);
  await page.goBack();
  await button(page, "Supprimer ces résultats").click();
  await button(page.getByRole("dialog"), "Supprimer ces résultats").click();
  await expect(page.getByText("Aucun résultat pour l'instant")).toBeVisible();
});

test("a thread of 35 results of 30 words makes a table that fits a screen's width and one page", async ({
  page,
  baseURL,
}) => {
  const words = Array.from(
    { length: 30 },
    (_, index) => `champignon${"abcdef"[index % 6]}${"uvxyz"[index % 5]}`,
  );
  await askResults(page, words.join("\n"));
  await page.getByRole("link", { name: "Voir les résultats" }).click();
  const lessonId = page.url().split("/").at(-1);
  const links = Array.from({ length: 37 }, (_, pupil) => {
    const marks = words.map((word, index) => ({
      item: word,
      word,
      found: index !== 7 || pupil === 0,
      misses: index % 10,
      helped: true,
    }));
    const report = { id: `a${pupil}`, lessonId, title: "", pupil: `Jean-Baptiste ${pupil}`, at: 0, marks };
    return baseURL + makeReportFragment(report).value;
  });
  const [cut, newer] = [links.pop().slice(0, -20), links.pop().replace("=1.", "=9.")];
  await paste(page, "Bonjour, je n'ai pas fini.");
  await expect(page.getByRole("alert")).toContainText("Rien n'a changé");
  await paste(
    page,
    [...links, cut, newer, links[0]].map((link) => `[12:30] Un parent : voici ${link}, merci !`).join("\n"),
  );
  await expect(rows(page)).toHaveCount(35);
  await expect(page.getByRole("alert")).toHaveText([/plus récente/, /1 résultat est coupé/]);
  await expect(page.locator(".most-missed li")).toHaveText([`${words[7]} 34 élèves sur 35`]);
  expect((await overflow(page))[0]).toBe(0);
  await page.setViewportSize({ width: 1366, height: 768 });
  const hidden = (grid) => [grid.scrollWidth - grid.clientWidth, grid.scrollHeight - grid.clientHeight];
  expect(await page.locator(".class-grid").evaluate(hidden)).toEqual([0, 0]);
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect((await downloaded(page, "Exporter en CSV")).text.trim().split("\r\n")).toHaveLength(36);
});
