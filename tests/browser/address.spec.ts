import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hash } from "../../src/core/random.js";
import { parseLink } from "../../src/share/link.js";
import { button, downloaded, expect, pendu, test } from "./page.js";
import { expectAccessible } from "./playing.js";
import { hosted } from "./site.js";

const HOME = "https://ecole.test/pendu/";
const FILE_BUTTON = "Fichier HTML (ordinateur)";

function downloadedPage(...flags) {
  const path = test.info().outputPath("pendu.html");
  pendu("web", "--export", path, ...flags);
  return pathToFileURL(path).href;
}

async function makeList(page, address, words = "chat\nchien") {
  await page.goto(`${address}#/lists`);
  await page.getByLabel("Collez vos mots ici").fill(words);
  await button(page, "Créer la liste").click();
}

async function openHandout(page) {
  await button(page, "Lien et code QR").click();
  return page.getByRole("dialog");
}

const linkIn = (dialog) => dialog.getByLabel("Lien", { exact: true });

test("a downloaded page asks once for an address, says why, and can be given another", async ({ page }) => {
  await makeList(page, downloadedPage());
  const dialog = await openHandout(page);
  await expect(dialog).toContainText("doit mener à une page en ligne");
  const give = async (address) => {
    await dialog.getByLabel("Adresse d'un Pendu en ligne").fill(address);
    await button(dialog, "Utiliser cette adresse").click();
  };
  await give("pendu.html");
  await expect(dialog.getByRole("alert")).toContainText("Ce n'est pas l'adresse d'une page");
  await expectAccessible(page);
  await give("ecole.test/pendu/#play=3.abc.0");
  await expect(linkIn(dialog)).toHaveValue(/^https:\/\/ecole\.test\/pendu\/#play=/);
  await expect(dialog.getByRole("img", { name: "Code QR du lien" })).toBeVisible();
  await expectAccessible(page);

  await button(dialog, "Fermer").click();
  await page.reload();
  await openHandout(page);
  await button(dialog, "Changer d'adresse").click();
  await give("https://forge.test/");
  await expect(linkIn(dialog)).toHaveValue(/^https:\/\/forge\.test\/#play=/);
});

test("with --base its links lead there, and so does a lesson's file where scripts do not run", async ({
  page,
  browser,
}) => {
  await makeList(page, downloadedPage("--base", HOME));
  const file = pathToFileURL((await downloaded(page, FILE_BUTTON)).path).href;
  const link = await linkIn(await openHandout(page)).inputValue();
  expect(link.split("#")[0]).toBe(HOME);

  const preview = await browser.newPage({ javaScriptEnabled: false });
  await preview.goto(file);
  await expect(preview.getByText("Sur un iPad")).toBeVisible();
  await expect(preview.getByRole("link", { name: "Ouvrir la leçon en ligne" })).toHaveAttribute("href", link);
  await preview.close();

  await page.goto(file);
  await expect(page.getByRole("main").getByRole("button").first()).toBeVisible();
  await expect(page.getByText("Sur un iPad")).toHaveCount(0);
});

test("past 2,000 characters, it offers a link that gets through", async ({ page }) => {
  const nonsense = (seed) => hash(seed).toString(36).replace(/\d/g, "e");
  const rows = Array.from({ length: 60 }, (_, place) => {
    const clue = [1, 2, 3, 4, 5, 6].map((part) => nonsense(`${part} ${place}`)).join(" ");
    return `${nonsense(`word ${place}`)};${clue}`;
  });
  await makeList(page, downloadedPage("--base", HOME), ["mot;indice", ...rows].join("\n"));
  const dialog = await openHandout(page);
  await expect(dialog.getByRole("alert")).toContainText("Google Classroom");
  await expect(dialog).toContainText(/leçons d'environ \d\d mots/);
  await expect(button(dialog, FILE_BUTTON)).toBeVisible();
  const whole = parseLink(await linkIn(dialog).inputValue()).value;
  await dialog.getByLabel("sans les indices").check();
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  const link = await linkIn(dialog).inputValue();
  expect(link.length).toBeLessThan(2000);
  const words = ({ id, entries }) => [id, ...entries.map(({ word }) => word)];
  expect(words(parseLink(link).value)).toEqual(words(whole));
});

test("a link survives a trailing bracket and a percent-encoded sign", async ({ page, server }) => {
  const list = test.info().outputPath("mots.txt");
  writeFileSync(list, "chat\n");
  const link = pendu("share", "--list", list, "--title", "Semaine 3", "--base", server).trim();
  for (const altered of [`${link})`, `${link}%5D.`, link.replace("=", "%3D"), link.replace("=", "%253d")]) {
    await page.goto("#/credits");
    await page.goto(altered);
    await expect(page.getByText("Semaine 3")).toBeVisible();
    await page.reload();
    await expect(page.getByText("Semaine 3")).toBeVisible();
  }
});

for (const name of [FILE_BUTTON, "Moodle (SCORM)"]) {
  hosted(`a portal's page is never saved by « ${name} »`, async ({ page, site }) => {
    await makeList(page, site.url);
    site.portal = /players\//;
    await button(page, name).click();
    await expect(page.getByRole("alert")).toContainText("Le téléchargement a échoué");
    site.portal = undefined;
    const { text } = await downloaded(page, "Réessayer");
    expect(text).toMatch(/pendu-lesson|imsmanifest/);
  });
}
