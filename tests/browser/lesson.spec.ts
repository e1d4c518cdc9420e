import { button, expect, giveUp, newGame, overflow, pasteList, test, verdict } from "./page.js";
import { elsewhere, lessonLink, solve } from "./pupil.js";

const cell = (page, name) => page.getByLabel(name, { exact: true });
const place = (page) => page.locator(".caption p");

test("ten animals for six-year-olds take four choices, and any of them can be swapped", async ({ page }) => {
  await page.goto("#/lists");
  await expect(page.getByText("Résultats")).toHaveCount(0);
  await page.getByRole("link", { name: /mots du jeu/ }).click();
  await page.getByLabel("Niveau").selectOption({ label: "Premiers mots" });
  await page.getByLabel("Thème").selectOption({ label: "Animaux" });
  await button(page, "Créer la liste").click();
  await expect(page.locator(".word-table img")).toHaveCount(10);
  await expect(page.getByRole("radio", { name: /Découvrir/ })).toBeChecked();

  await page.reload();
  const [word, clue] = [await cell(page, "Mot 3").inputValue(), await cell(page, "Indice 3").inputValue()];
  await button(page, `Remplacer « ${word} » par un autre mot`).click();
  await expect(cell(page, "Mot 3")).not.toHaveValue(word);
  await expect(cell(page, "Indice 3")).not.toHaveValue(clue);
  await newGame(page, "Jouer");
  await expect(page.locator(".illustration img")).toBeVisible();
  await expect(place(page)).toHaveText("mot 1 sur 10");
});

test("a new lesson has no « Coup de pouce », and its link carries the help that was set", async ({
  page,
  browser,
}) => {
  await pasteList(page, "chat : Il miaule.");
  await expect(page.getByLabel("Coup de pouce")).toBeHidden();
  const plain = await elsewhere(browser, await lessonLink(page));
  await expect(button(plain, "Indice")).toBeVisible();
  await expect(button(plain, "Coup de pouce")).toHaveCount(0);

  await page.getByRole("radio", { name: /Découvrir/ }).check();
  await page.getByText("Régler chaque aide").click();
  await page.getByLabel("Coup de pouce").check();
  await expect(page.getByRole("radio", { name: /Découvrir/ })).not.toBeChecked();
  const helped = await elsewhere(browser, await lessonLink(page));
  await expect(button(helped, "Coup de pouce")).toBeVisible();
  await expect(helped.locator(".hint")).toContainText("Il miaule.");
  await expect(helped.getByRole("img", { name: /C, blanc, blanc, blanc/ })).toBeVisible();
});

test("a lesson under way offers to resume or start again, and its summary survives a reload", async ({
  page,
}) => {
  await pasteList(page, "or\nas");
  await newGame(page, "Jouer");
  await solve(page, "or");
  await newGame(page, "Mot suivant");
  await page.reload();
  await expect(page.getByText("Cette leçon en est au mot 2 sur 2.")).toBeVisible();
  await newGame(page, "Tout recommencer");
  await expect(place(page)).toHaveText("mot 1 sur 2");
  await solve(page, "or");
  await page.reload();
  await button(page, "Reprendre").click();
  await newGame(page, "Mot suivant");
  await giveUp(page);
  await page.reload();
  await expect(page.locator(".success")).toContainText("1 mot trouvé sur 2");
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address);
  await newGame(page, "Tout recommencer");
  await expect(verdict(page)).toHaveText("Bonne chance !");
  await expect(place(page)).toHaveText("mot 1 sur 2");
});

test("new lives, another week and a corrected clue leave a lesson where it was", async ({ page }) => {
  await pasteList(page, "mot\tindice\tsemaine\nor\tUn métal\t1\nas\tUne crate\t1\nlu\tUn participe\t2");
  await page.getByLabel("Groupe", { exact: true }).selectOption("1");
  await newGame(page, "Jouer");
  await solve(page, "or");
  await newGame(page, "Mot suivant");
  await button(page, "Indice").click();
  await expect(page.locator(".hint")).toContainText("Une crate");
  await page.goBack();
  await cell(page, "Indice 2").fill("Une carte");
  await page.getByLabel("Vies").selectOption("3");
  await page.getByLabel("Groupe", { exact: true }).selectOption("2");
  await newGame(page, "Jouer");
  await solve(page, "lu");
  await page.goBack();
  await page.getByLabel("Groupe", { exact: true }).selectOption("1");
  await page.goto(await lessonLink(page));
  await newGame(page, "Reprendre");
  await expect(place(page)).toHaveText("mot 2 sur 2");
  await expect(page.locator(".hint")).toContainText("Une carte");
});

test("teams take turns, undo a slip, survive a reload and end on a podium", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const turn = page.locator(".scoreboard [aria-current]");
  await pasteList(page, "or : Un métal jaune.\nas");
  await page.getByRole("radio", { name: /Découvrir/ }).check();
  await button(page, "En équipes").click();
  await page.getByRole("radio", { name: "6" }).check();
  await page.getByLabel("Équipe 2").fill("<b>Lions</b>");
  await page.getByLabel("Équipe 3").fill(" ");
  await newGame(page, "Commencer");
  await expect(turn).toContainText("Bleus 0");
  await page.keyboard.type("zw");
  await expect(turn).toContainText("Verts 0");
  expect(await overflow(page)).toEqual([0, 0]);
  const caption = await page.locator(".caption").boundingBox();
  const firstTool = await page.getByRole("button", { name: /^Aa/ }).boundingBox();
  expect(caption.x + caption.width).toBeLessThanOrEqual(firstTool.x);
  await page.keyboard.type("r");
  await expect(turn).toContainText("Verts 1");
  await button(page, "Annuler le coup").click();
  await expect(turn).toContainText("Verts 0");
  await button(page, "Annuler le coup").click();
  await expect(turn).toContainText("<b>Lions</b> 0");
  await page.reload();
  await solve(page, "or");
  await page.goBack();
  await button(page, "Reprendre").click();
  await newGame(page, "Mot suivant");
  await solve(page, "as");
  await button(page, "Voir le podium").click();
  await page.reload();
  await expect(page.locator(".podium li").first()).toHaveText(/<b>Lions<\/b>1re place 2 points/);
  await page.getByRole("link", { name: "Nouvelle partie" }).click();
  await expect(page.getByLabel("Équipe 2")).toHaveValue("<b>Lions</b>");
  await page.getByLabel("Équipe 2").fill("bleus");
  await button(page, "Commencer").click();
  await expect(page.getByRole("alert")).toContainText("Deux équipes");
  await button(page, "Voir le podium").click();
  await expect(page.locator(".podium li")).toHaveCount(6);
});
