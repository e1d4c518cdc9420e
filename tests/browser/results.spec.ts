import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FIRST_NAMES, install, resultOf } from "../../bench/school.js";
import { PRESET_HELP } from "../../src/core/lesson.js";
import { memoryStore } from "../../src/web/platform/memory-store.js";
import { DICTATION, found, known, missed, result } from "../results.js";
import { button, downloaded, expect, overflow, pendu, test } from "./page.js";
import {
  box,
  confirm,
  expectAccessible,
  lines,
  linkOf,
  names,
  openSchool,
  pageCount,
  paste,
} from "./teacher.js";

const fragmentOf = (one) => linkOf(one).replace(/.*#/, "#");
const resultFor = ({ id }, name, marks, rest) => result(name, marks, { assignmentId: id, ...rest });
const drop = async (page, text) => {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "résultats.txt"));
    return transfer;
  }, text);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
};

test("a result counts once, whether it comes by link or by file, and its finished self replaces its start", async ({
  page,
}) => {
  const [week] = await openSchool(page);
  const whole = resultFor(week, "<i>Léa</i>", [
    known("bateau"),
    found("château", "chato"),
    missed("gâteau", ""),
  ]);
  const start = { ...whole, marks: whole.marks.slice(0, 1), left: whole.marks.slice(1) };
  await page.goto(fragmentOf(start));
  await expect(page.getByText("1 résultat ajouté : <i>Léa</i>.")).toBeVisible();
  await expect(names(page)).toHaveText(["<i>Léa</i> inachevé"]);
  await expect(button(page, "Exporter une sauvegarde")).toBeVisible();
  await expect(page.getByText(/classe/i)).toHaveCount(0);

  await page.goto("#/lists");
  await expect(page.getByRole("link", { name: /Résultats des élèves/ })).toBeVisible();
  await drop(page, linkOf(whole));
  await expect(page.getByText("1 résultat inachevé complété")).toBeVisible();
  await expect(lines(page)).toHaveText([/^<i>Léa<\/i> 4 janv\.111★✓1✗9$/]);
  const buffer = Buffer.from(`\ufeff${linkOf(start)}`, "utf16le");
  await page
    .getByLabel("Fichiers ou photos")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("1 résultat était déjà là.")).toBeVisible();
  await expect(names(page)).toHaveText(["<i>Léa</i>"]);
});

test("the table tells the rules and what has changed since, and its list has the corrected words", async ({
  page,
}) => {
  const [week] = await openSchool(page, { words: 14 });
  const marks = week.words.map(({ item }) => missed(item, "bato"));
  const discover = { options: { ...DICTATION, help: PRESET_HELP.discover } };
  await page.goto("#/results");
  await paste(
    page,
    ...["Léa", "Tom"].map((name) => resultFor(week, name, marks)),
    resultFor(week, "Zoé", [found("bateau")], discover),
  );
  await expect(page.locator(".conditions")).toHaveText([
    "4 janvier 2027 · Dictée, 9 vies",
    "Autres règles (Découvrir, 9 vies) : Zoé.",
  ]);
  await expect(page.locator(".hard-words li").first()).toHaveText("bateau 2 élèves sur 3 bato (2)");
  const before = await lines(page).allTextContents();

  await page.goto("#/lists/l0");
  await page.getByLabel("Mot 1", { exact: true }).fill("bateaux");
  await page.getByLabel("Indice 1", { exact: true }).fill("Ils flottent.");
  await page.getByRole("link", { name: "Voir les résultats" }).click();
  await expect(page.getByRole("columnheader", { name: "bateau (retiré depuis)" })).toBeVisible();
  expect(await lines(page).allTextContents()).toEqual(before);
  await expectAccessible(page);
  await button(page, "En faire une liste (14 mots)").click();
  await expect(page.getByLabel("Mot 1", { exact: true })).toHaveValue("bateaux");
  await expect(page.getByLabel("Indice 1", { exact: true })).toHaveValue("Ils flottent.");
});

test("lines are renamed, joined and separated, and a deletion is undone", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  const open = (name) => button(page, name).first().click();
  await page.goto("#/results");
  await paste(
    page,
    ...["Louise", "Louis E.", "Léa", "lea", "Loulou"].map((name) => result(name, [missed("or", "ore")])),
  );
  await expect(names(page)).toHaveText(["Léa", "Léa essai 2", "Louis E.", "Louise", "Loulou"]);

  await open("Léa");
  await expect(dialog).toContainText("a écrit « ore »");
  await expectAccessible(page);
  await dialog.getByRole("checkbox").first().uncheck();
  await button(dialog, "Séparer").click();
  await expect(dialog.getByRole("alert")).toContainText("un autre nom");
  await dialog.getByLabel("Nom dans le tableau").fill("Léa B.");
  await button(dialog, "Séparer").click();
  await open("Loulou");
  await dialog.getByLabel("Réunir avec").selectOption("Louise");
  await button(dialog, "Réunir").click();
  const sorted = ["Léa", "Léa B.", "Louis E.", "Louise", "Louise essai 2"];
  await expect(names(page)).toHaveText(sorted);

  await open("Louis E.");
  await button(dialog, "Supprimer").click();
  await expect(names(page)).toHaveText(sorted.toSpliced(2, 1));
  await confirm(page, "Supprimer ces résultats");
  await expect(page.getByText("Aucun résultat pour l'instant")).toBeVisible();
  await button(page, "Annuler la suppression").click();
  await expect(names(page)).toHaveText(sorted);
  await page.reload();
  await expect(names(page)).toHaveText(sorted);
});

test("results that cannot be saved are not said to be added, and the box keeps their links", async ({
  page,
  context,
}) => {
  await page.goto("#/results");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && undefined;
  });
  const lea = result("Léa", [found("or")]);
  await paste(page, lea);
  await expect(page.getByText("n'a pas pu enregistrer ces résultats")).toBeVisible();
  await expect(page.getByText("résultat ajouté")).toHaveCount(0);
  await expect(box(page)).toHaveValue(linkOf(lea));

  const other = await context.newPage();
  await other.goto("#/results");
  await paste(other, result("Tom", [found("or")]));
  await expect(names(page)).toHaveText(["Léa", "Tom"]);
  await expect(names(other)).toHaveText(["Tom"]);
  await page.evaluate(() => window.makeRoom());
  await button(page, "Ajouter").click();
  await expect(box(page)).toHaveValue("");
  await expect(names(other)).toHaveText(["Léa", "Tom"]);
});

test("a result opened on the hosted page crosses over to the downloaded one", async ({ page, context }) => {
  const path = test.info().outputPath("pendu.html");
  pendu("web", "--export", path);
  const local = await context.newPage();
  const [week] = await openSchool(local, {}, pathToFileURL(path).href);
  await page.goto(fragmentOf(resultOf(week, "Léa")));
  await expect(page.getByText("n'a pas été préparée dans ce navigateur")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Copier ce résultat").click();
  const link = await page.getByLabel("Lien du résultat").inputValue();
  expect((await downloaded(page, "Enregistrer le fichier")).text).toBe(link);

  await local.goto(`${pathToFileURL(path).href}#/lists`);
  await local.getByLabel("Collez vos mots ici").fill(link);
  await button(local, "Créer la liste").click();
  await expect(names(local)).toHaveText(["Léa"]);
  await button(page, "Le garder plutôt ici").click();
  await expect(names(page)).toHaveText(["Léa"]);
});

test("the last release's results are listed and shown", async ({ page }) => {
  const store = memoryStore();
  await store.append("results-1x7kq2.json", readFileSync("tests/fixtures/results/v1-stored.json", "utf8"));
  await page.goto("./");
  await install(page, { store });
  await page.goto("#/results");
  await expect(page.getByRole("link", { name: /Semaine 12 1 résultat/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: /Semaine 12/ }).click();
  await expect(lines(page)).toHaveText([/^Léa .*11✓✗9\*$/]);
  await page.goto(readFileSync("tests/fixtures/results/v1-link.txt", "utf8").trim().replace(/.*#/, "#"));
  await expect(page.getByText("1 résultat était déjà là.")).toBeVisible();
});

test("a thread of 35 results of 30 long words fits a laptop's width and one page, with whole headings", async ({
  page,
}) => {
  const words = Array.from(
    { length: 30 },
    (_, place) => `anticonstitutionnel${"abcdef"[place % 6]}${"uvxyz"[place % 5]}`,
  );
  const marks = words.map((word, place) =>
    place === 7 ? missed(word, "a") : { ...found(word), misses: place % 10, asked: ["clue"] },
  );
  const links = [...FIRST_NAMES, ..."1234567"].map((name) => linkOf(result(name, marks)));
  const [cut, newer] = [links.pop().slice(0, -20), links.pop().replace(/=\d+\./, "=99.")];
  await page.goto("#/results");
  await paste(page, "Bonjour, je n'ai pas fini.");
  await expect(page.getByRole("alert")).toContainText("Rien n'a changé");
  await paste(
    page,
    ...[...links, cut, newer, links[0]].map((link) => `[12:30] Un parent : voici ${link}, merci !`),
  );
  await expect(lines(page)).toHaveCount(35);
  await expect(page.getByRole("alert")).toHaveText([/plus récente/, /1 résultat est coupé/]);
  await expect(box(page)).toHaveValue(/Un parent/);
  for (const width of [360, 1024, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    expect((await overflow(page))[0]).toBe(0);
  }
  const hidden = (element) =>
    element.scrollWidth - element.clientWidth + element.scrollHeight - element.clientHeight;
  expect(await page.locator(".class-grid").evaluate(hidden)).toBe(0);
  expect(await page.locator(".class-grid thead span").last().evaluate(hidden)).toBe(0);
  expect(await pageCount(page)).toBe(1);
  expect((await downloaded(page, "Exporter en CSV")).text.trim().split("\r\n")).toHaveLength(36);
});
