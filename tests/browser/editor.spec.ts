import { AxeBuilder } from "@axe-core/playwright";
import { button, downloaded, expect, overflow, pasteList, test, verdict } from "./page.js";

const cell = (page, name) => page.getByLabel(name, { exact: true });

async function chooseFile(page, name, buffer) {
  await page.goto("#/lists");
  await page.getByLabel("Choisir un fichier").setInputFiles({ name, mimeType: "text/plain", buffer });
}

async function drop(page, name, text, count = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content, copies]) => {
      const transfer = new DataTransfer();
      for (let copy = 0; copy < copies; copy++) transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, text, count],
  );
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
}

test("the encoding, the header, the roles and the separator can be changed after a reload", async ({
  page,
}) => {
  await chooseFile(page, "dos.csv", Buffer.from("mot;indice\r\n\x82l\x8Ave;il apprend!vite\r\n", "latin1"));
  await button(page, /DOS.*élève/).click();
  await expect(cell(page, "Mot 1")).toHaveValue("élève");
  await page.reload();
  await page.getByText("Ce qui a été lu").click();
  await expect(cell(page, "Encodage")).toHaveValue("cp850");
  await cell(page, "Rôle de la colonne 2").selectOption("group");
  await expect(cell(page, "Groupe 1")).toHaveValue("il apprend!vite");
  await cell(page, "Séparateur").selectOption({ label: "autre…" });
  await page.getByRole("dialog").getByRole("textbox").fill("!");
  await page.keyboard.press("Enter");
  await expect(cell(page, "Indice 2")).toHaveValue("vite");
  await cell(page, "En-tête").selectOption("1");
  await expect(page.locator(".word-table > li")).toHaveCount(1);
});

test("a list that reads in two ways asks", async ({ page }) => {
  await page.goto("#/lists");
  await page.getByLabel("Collez vos mots ici").fill("bêtes : chat, rat, loup\nfleurs : lys, rose, iris");
  await page.reload();
  await button(page, "Créer la liste").click();
  await button(page, /un groupe par ligne/i).click();
  await expect(cell(page, "Groupe 4")).toHaveValue("fleurs");
});

test("the tabs of a workbook become the groups of one list", async ({ page }) => {
  await page.goto("#/lists");
  await page.getByLabel("Choisir un fichier").setInputFiles("tests/fixtures/lists/jardin.xlsx");
  await expect(cell(page, "Titre")).toHaveValue("jardin");
  await page.reload();
  await expect(cell(page, "Groupe").getByRole("option")).toHaveText([
    /Tous/,
    /^Jardin$/,
    /Jardin · 1/,
    /Jardin · 2/,
    /Outils/,
  ]);
});

test("what is being typed survives a reload, and the first click plays", async ({ page }) => {
  await pasteList(page, "chat\nloup");
  for (const [name, text] of [
    ["Titre", "Semaine 4"],
    ["Mot 2", "renard"],
    ["Nouveau mot", "hib"],
  ]) {
    await cell(page, name).fill(text);
    await page.reload();
    await expect(cell(page, name)).toHaveValue(text);
  }
  await cell(page, "Titre").fill(
    "Les mots de la dictée de vendredi, à revoir avant les vacances de printemps",
  );
  await button(page, "Jouer").click({ delay: 100 });
  await expect(verdict(page)).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("printemps");
});

test("rows are added, dropped in, grouped and deleted, and read whole on a phone", async ({ page }) => {
  await pasteList(page, `anticonstitutionnellement : ${"un très long indice, ".repeat(8)}\nloup`);
  await cell(page, "Nouveau mot").fill("- rat : il ronge\n- loup");
  await button(page, "Ajouter").click();
  await expect(cell(page, "Indice 3")).toHaveValue("il ronge");
  await expect(page.getByRole("alert")).toContainText("1 mot est déjà");
  await drop(page, "mer.json", '{"mer": ["crabe"]}');
  await expect(cell(page, "Groupe 4")).toHaveValue("mer");
  await cell(page, "Groupe 2").fill("bois");
  await button(page, "Supprimer, rat").click();
  await button(page, "Annuler la suppression").click();
  await expect(cell(page, "Mot 3")).toHaveValue("rat");
  await button(page, "Supprimer, rat").click();
  await expect(cell(page, "Mot 3")).toHaveValue("crabe");
  await page.reload();
  await expect(cell(page, "Groupe 2")).toHaveValue("bois");
  await expect(cell(page, "Mot 3")).toHaveValue("crabe");
  const isCut = (fields) => fields.map((field) => field.scrollHeight > field.clientHeight + 1);
  expect(await page.locator(".word-table textarea").evaluateAll(isCut)).not.toContain(true);
  expect((await overflow(page))[0]).toBe(0);
});

test("our pictures and clues are offered, and can be changed or removed", async ({ page }) => {
  await pasteList(page, "un lapin\nchat : Il dort.\nzorglub");
  await button(page, "Ajouter nos indices (1)").click();
  await expect(cell(page, "Indice 1")).not.toHaveValue("");
  await page.reload();
  await button(page, "Retirer nos indices").click();
  await expect(cell(page, "Indice 1")).toHaveValue("");
  await button(page, "Ajouter nos images (2)").click();
  await button(page, /Illustrer.*lapin/).click();
  await button(page, "Retirer l'image").click();
  await expect(button(page, /Illustrer.*lapin/)).toBeFocused();
  await button(page, /Illustrer.*lapin/).click();
  await page.getByLabel("Votre emoji").fill("🥕");
  await page.keyboard.press("Enter");
  expect((await downloaded(page, "Exporter en CSV")).text).toMatch(
    /un lapin;;🥕;oui\r\nchat;Il dort.;\p{Emoji}/u,
  );
});

test("a list's link and its file give it back with its title, language and rules", async ({ page }) => {
  await pasteList(page, "gli alberi : les arbres");
  await cell(page, "Titre").fill("Italien");
  await cell(page, "Langue des mots").selectOption("it");
  await page.getByLabel("En minuscules").check();
  const file = await downloaded(page, "Fichier HTML (ordinateur)");
  await button(page, "Lien et code QR").click();
  const link = await cell(page, "Lien").inputValue();
  for (const bringBack of [
    () => pasteList(page, link),
    () => chooseFile(page, "x.html", Buffer.from(file.text)),
  ]) {
    await bringBack();
    await expect(cell(page, "Titre")).toHaveValue("Italien");
    await expect(cell(page, "Langue des mots")).toHaveValue("it");
    await expect(page.getByLabel("En minuscules")).toBeChecked();
  }
});

test("a browser that will not promise to keep the lists is offered a backup", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await pasteList(page, "chat");
  expect((await downloaded(page, "Exporter une sauvegarde")).text).toContain('"word":"chat"');
});

test("doubtful rows come first, and are played only once kept", async ({ page }) => {
  await pasteList(page, "pin\nsapin\nCopie chaque mot.\nchêne\nBon appétit\nhêtre\npage 12\norme");
  const row = (name) => page.getByRole("group", { name });
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("3 lignes à vérifier");
  await expect(row("Copie chaque mot")).toContainText("une consigne");
  await expect(page.getByText("5 mots à jouer")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(row("Bon appétit"), "Garder").click();
  await button(page, "Tout écarter").click();
  await button(page, "Annuler").click();
  await expect(row("page 12")).toBeVisible();
  await button(page, "Tout écarter").click();
  await expect(page.getByText("à vérifier")).toHaveCount(0);
  await expect(page.getByText("6 mots à jouer")).toBeVisible();
  await page.reload();
  await expect(cell(page, "Mot 4")).toHaveValue("Bon appétit");
  await expect(page.getByText("à vérifier")).toHaveCount(0);
  await expect(cell(page, "Séparateur")).toBeHidden();
});

test("a week is taken with its sub-headings, and a copy has a title of its own", async ({ page }) => {
  const weeks = "Semaine 1\nNoms : pin, if\nVerbes : scier\nSemaine 2\nNoms : rat";
  await pasteList(page, weeks);
  await pasteList(page, weeks);
  await expect(cell(page, "Titre")).toHaveValue(/^Liste du .* \(2\)$/);
  await expect(page.getByText("écartée")).toHaveCount(0);
  await cell(page, "Groupe").selectOption("Semaine 1");
  await expect(page.getByText("3 mots à jouer")).toBeVisible();
  await button(page, "Dupliquer").click();
  await expect(cell(page, "Titre")).toHaveValue(/\(copie\)$/);
  await page.goBack();
  await expect(cell(page, "Titre")).toHaveValue(/^Liste du .* \(2\)$/);
});

test("a retyped word loses our picture and clue, and a second file gets advice", async ({ page }) => {
  await pasteList(page, "un lapin");
  await button(page, "Ajouter nos indices (1)").click();
  await button(page, "Ajouter nos images (1)").click();
  await expect(button(page, "Retirer nos images")).toBeVisible();
  await cell(page, "Mot 1").fill("un zorglub");
  await page.keyboard.press("Enter");
  await expect(cell(page, "Indice 1")).toHaveValue("");
  await expect(page.locator(".word-table .emoji")).toHaveCount(0);
  await drop(page, "a.txt", "chat", 2);
  await expect(page.getByRole("alert")).toContainText("un seul fichier");
});
