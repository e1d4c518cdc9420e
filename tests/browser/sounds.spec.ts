import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { button, expect, pendu, test } from "./page.js";
import { expectAccessible } from "./playing.js";

const drawn = async (page) =>
  (await page.locator(".drawn-words li").allInnerTexts()).map((word) => word.trim());
const box = (page, name) => page.getByRole("checkbox", { name, exact: true });
const pageCount = async (page) =>
  String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g).length;

async function prepareSoundO(page) {
  await page.getByRole("link", { name: "Pour la classe" }).click();
  await page.getByRole("link", { name: "Choisir parmi les mots du jeu" }).click();
  await page.getByRole("radio", { name: "[o]" }).check();
  await page.getByLabel("Seulement ce que la classe sait lire").click();
  await box(page, "ch").click();
  await expect(page.getByText(/jusqu.à «\sch\s» · \d+\smots/)).toBeVisible();
}

test("ten decodable words with [o] become a sheet, which alone is printed", async ({ page }) => {
  await page.goto("");
  await prepareSoundO(page);
  await expect(page.locator(".drawn-words li")).toHaveCount(10);
  for (const word of await drawn(page)) expect(word).toMatch(/^(?=.*o(?![ui]))([aiouéelrfjvms-]|ch)+[tdx]?$/);
  await expectAccessible(page);
  await button(page, "Créer la liste").click();
  await expect(page.getByLabel("Titre")).toHaveValue("Le son [o]");
  await button(page, "Imprimer une fiche").click();
  await expect(page.frameLocator("iframe").locator(".page li")).toHaveCount(10);
  await expectAccessible(page);
  expect(await pageCount(page)).toBe(2);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".on-paper .key")).toBeVisible();
  await expect(page.getByLabel("Titre")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator(".on-paper")).toHaveCount(0);
});

test("the one-file page prints too", async ({ page }) => {
  const path = test.info().outputPath("pendu.html");
  pendu("web", "--export", path, "--base", "https://example.org/pendu/");
  await page.goto(pathToFileURL(path).href);
  await prepareSoundO(page);
  await button(page, "Créer la liste").click();
  await button(page, "Imprimer une fiche").click();
  const code = page.frameLocator("iframe").locator(".code svg");
  await expect(code).toBeVisible();
  expect(await pageCount(page)).toBe(2);

  const side = 750;
  const pixels = await code.evaluate((svg, side) => {
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.fillStyle = "white";
    canvas.fillRect(0, 0, side, side);
    canvas.fillStyle = "black";
    canvas.scale(side / svg.viewBox.baseVal.width, side / svg.viewBox.baseVal.width);
    canvas.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return canvas.getImageData(0, 0, side, side).data;
  }, side);
  await page.keyboard.press("Escape");
  await button(page, /^Lien et/).click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(jsQR(pixels, side, side).data);
});

test("what the class can read is remembered, and grows by one grapheme", async ({ page, context }) => {
  await page.goto("");
  await prepareSoundO(page);
  const nextWeek = await context.newPage();
  await nextWeek.goto("#/lists/new");
  await nextWeek.getByText(/Graphèmes étudiés, jusqu/).click();
  await box(nextWeek, "b").click();
  await expect(box(nextWeek, "b")).toBeChecked();
  await expect(box(nextWeek, "ch")).toBeChecked();
  await expect(box(nextWeek, "p")).not.toBeChecked();
  await button(nextWeek, /^Tout cocher jusqu/).click();
  await expect(box(nextWeek, "p")).toBeChecked();
});

test("some spellings can be kept, and a rejected word does not come back", async ({ page }) => {
  await page.goto("#/lists/new");
  await page.getByRole("radio", { name: "[o]" }).check();
  await box(page, "o").uncheck();
  await box(page, "au").uncheck();
  await page.getByLabel("Niveau").selectOption("first");
  await page.getByLabel("Nombre de lettres").selectOption("7");
  await page.getByLabel("Nombre de mots").selectOption("5");
  await page.reload();
  const heading = page.getByRole("heading", { name: /parmi \d+/ });
  const spare = Number(/parmi (\d+)/.exec(await heading.innerText())[1]) - 5;
  const seen = await drawn(page);
  await button(page, "Créer la liste").click();
  await expect(page.getByLabel("Titre")).toHaveValue("Le son [o] : eau");
  const first = page.getByRole("textbox", { name: "Mot 1", exact: true });
  for (let swap = 0; swap < spare; swap++) {
    const before = await first.inputValue();
    await button(page, /^Remplacer/)
      .first()
      .click();
    await expect(first).not.toHaveValue(before);
    seen.push(await first.inputValue());
  }
  expect([...new Set(seen)].filter((word) => word.includes("eau"))).toHaveLength(5 + spare);
  await button(page, /^Remplacer/)
    .first()
    .click();
  await expect(page.getByRole("alert")).toContainText("aucun autre mot");
});

test("English words are chosen by their letters, and French ones by their sounds", async ({ page }) => {
  await page.goto("#/lists/new");
  await page.getByRole("radio", { name: "[o]" }).check();
  await expect(page.getByLabel("Lettres étudiées")).toBeHidden();
  await page.getByLabel("Langue des mots").selectOption("en");
  await expect(page.getByRole("radio")).toHaveCount(0);
  await page.getByLabel("Lettres étudiées").fill("zzz");
  await expect(page.getByRole("alert")).toContainText("Aucun mot ne correspond");
  await page.getByLabel("Lettres étudiées").fill(" SH");
  await expect.poll(async () => (await drawn(page)).filter((word) => word.includes("sh"))).toHaveLength(10);
});
