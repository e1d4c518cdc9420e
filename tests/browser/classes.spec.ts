import { parseTabletLink } from "../../src/share/tablet-link.js";
import { found, known, missed, result } from "../results.js";
import { button, downloaded, expect, pasteList, test } from "./page.js";
import { confirm, expectAccessible, names, openSchool, pageCount, paste, stored } from "./teacher.js";

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
const period = (page) => page.locator(".period-grid tbody tr");

test("a class is pasted once, asks whose an unknown name is, remembers, and shows who is missing", async ({
  page,
}) => {
  await page.goto("#/results");
  await link(page, "Suivre une classe au fil des semaines").click();
  await page.getByLabel("Nom de la classe").fill("CE1");
  await page.getByLabel("Prénoms des élèves").fill("Zoé\nLouis\nLéa\nlouis");
  await button(page, "Créer la classe").click();
  await expect(page.getByRole("alert")).toContainText("Deux élèves s'appellent « louis »");
  await expectAccessible(page);
  await page.getByLabel("Prénoms des élèves").fill("Zoé\nLouis\nLéa\nLouise");
  await button(page, "Créer la classe").click();
  await button(page, "Préparer une tablette").click();
  await expect(page.getByRole("img", { name: "Code QR de la classe" })).toBeVisible();
  await expectAccessible(page);
  const setUp = await page.getByLabel("Lien pour les tablettes").inputValue();
  expect(parseTabletLink(setUp).value.pupils).toEqual(["Léa", "Louis", "Louise", "Zoé"]);
  await button(page, "Fermer").click();

  await pasteList(page, "or\nas");
  await page.getByLabel("Demander les résultats").check();
  await page
    .getByLabel(/classe/i)
    .and(page.locator("select"))
    .selectOption({ label: "CE1" });
  await button(page, /^Lien et/).click();
  await button(page, "Fermer").click();
  await link(page, "Voir les résultats").click();
  await expect(page.locator(".not-handed-in")).toHaveText("Pas encore rendu (4) Léa, Louis, Louise, Zoé");
  const assignmentId = page.url().split("/").at(-1);
  const played = (name) => result(name, [known("or"), missed("as", "ace")], { assignmentId });
  await paste(page, played("LEA"), played("Loulou"), played("Tom"));
  await expect(names(page)).toHaveText(["Léa", "Loulou à attribuer", "Tom à attribuer"]);
  await expectAccessible(page);
  for (const [name, label] of [
    ["Loulou", "Louis"],
    ["Tom", "Un nouvel élève de ce nom"],
  ]) {
    await page.getByLabel(name).selectOption({ label });
    await button(page, "Valider").first().click();
    await expect(page.getByLabel(name)).toHaveCount(0);
  }
  await page.reload();
  await paste(page, played("loulou"));
  await expect(names(page)).toHaveText(["Léa", "Louis", "Louis essai 2", "Tom"]);

  await button(page, "Louis").first().click();
  await page.getByRole("dialog").getByRole("checkbox").first().uncheck();
  await page.getByLabel("Attribuer à").selectOption({ label: "Louise" });
  await button(page, "Attribuer").click();
  await expect(names(page)).toHaveText(["Léa", "Louis", "Louise", "Tom"]);
  await expect(page.locator(".not-handed-in")).toHaveText("Pas encore rendu (1) Zoé");
});

test("a table that came before the class joins it", async ({ page }) => {
  await openSchool(page, { classes: 1, lists: 0, pupils: 2 });
  await page.goto("#/results");
  await paste(page, result("adam", [found("or")]));
  await page.getByLabel("Classe qui a reçu cette leçon").selectOption({ label: "CE1 A" });
  await link(page, /CE1 A/).click();
  await expect(period(page)).toHaveText(["Adam0 · 1 · 00 · 1 · 0", "Alicepas rendu"]);
});

test("a period shows who knows which words, and one tap makes a pupil's revision", async ({ page }) => {
  const [first, second] = await openSchool(page, { classes: 1, lists: 2, pupils: 2, words: 8, handIn: 0 });
  const marks = [
    missed("bateau", "bata"),
    found("château", "châta"),
    missed("gâteau", "gâta"),
    known("fraise"),
  ];
  await page.goto("#/classes/c0");
  await paste(
    page,
    result("Adam", marks, { assignmentId: first.id }),
    result("Alice", [known("bateau")], { assignmentId: first.id }),
    result("Alice", [missed("dauphin", "dofin")], { assignmentId: second.id }),
  );
  await expect(period(page)).toHaveText([
    "Adam1 · 1 · 2pas rendu1 · 1 · 2",
    "Alice1 · 0 · 00 · 0 · 11 · 0 · 1",
  ]);
  await page.getByText("Mot par mot", { exact: true }).click();
  await expect(page.getByRole("row", { name: /^bateau/ })).toHaveText("bateau101bataAdam");
  await expectAccessible(page);
  expect((await downloaded(page, "Exporter mot par mot")).text).toContain(
    "Alice;dauphin;manqué;dofin;Semaine 2",
  );
  await page.getByLabel("Au", { exact: true }).fill("2026-09-10");
  await expect(period(page)).toHaveText(["Adam1 · 1 · 21 · 1 · 2", "Alice1 · 0 · 01 · 0 · 0"]);

  await link(page, "Adam").first().click();
  await expect(page.getByLabel("Au", { exact: true })).toHaveValue("2026-09-10");
  await expect(page.locator(".word-chips.missed li")).toHaveText([
    "bateau a écrit « bata »",
    "gâteau a écrit « gâta »",
  ]);
  await expect(page.locator(".sounds li")).toHaveText([/^\[o\] 3 erreurs sur 3/]);
  await expectAccessible(page);
  await button(page, "Préparer sa révision").click();
  await expect(page.getByLabel("Titre")).toHaveValue("À revoir : bateau, château, gâteau");
  await button(page, /^Lien et/).click();
  await button(page, "Fermer").click();
  await link(page, "Voir les résultats").click();
  await expect(page.locator(".not-handed-in")).toHaveText("Pas encore rendu (1) Adam");
});

test("a period of 30 pupils prints on a page, and a deleted pupil or class leaves no trace", async ({
  page,
}) => {
  await openSchool(page, { classes: 1, lists: 9, pupils: 30, words: 20 });
  await page.goto("#/classes/c0");
  await expect(page.getByRole("columnheader")).toHaveCount(2 + 7);
  await button(page, "Depuis le début").click();
  await expect(page.getByRole("columnheader")).toHaveCount(2 + 9);
  expect(await pageCount(page)).toBe(1);
  expect((await downloaded(page, "Exporter en CSV")).text.trim().split("\r\n")).toHaveLength(31);

  await link(page, "Mohamed").first().click();
  await page.getByText("Modifier l'élève").click();
  await page.getByLabel("Prénom").fill("Momo");
  await button(page, "Renommer").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Momo");
  await confirm(page, "Supprimer l'élève");
  await expect(period(page)).toHaveCount(29);
  expect((await stored(page)).match(/Mohamed|Momo|"Zoé"/g)).toEqual(Array(10).fill('"Zoé"'));

  await page.getByText("Modifier la classe").click();
  await confirm(page, "Supprimer la classe");
  await expect(page.getByText("Aucun résultat pour l'instant")).toBeVisible();
  expect(await stored(page)).not.toMatch(/Zoé|CE1/);
});
