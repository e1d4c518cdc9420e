import AxeBuilder from "@axe-core/playwright";
import {
  button,
  choose,
  expect,
  giveUp,
  newGame,
  overflow,
  pasteList,
  playWord,
  spoken,
  test,
} from "./page.js";
import { fakeVoices, win } from "./playing.js";
import { askResults, giveName, solve } from "./pupil.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

for (const appearance of ["Clair", "Sombre", "Contraste élevé"]) {
  test(`no screen breaks WCAG 2.2 AA or scrolls sideways: ${appearance}`, async ({ page, context }) => {
    test.slow();
    await fakeVoices(context, [{ lang: "fr-FR", localService: true }]);
    const check = async (landmark) => {
      await expect(page.locator(landmark).first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).withTags(WCAG).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        landmark,
      ).toEqual([]);
      expect((await overflow(page))[0], landmark).toBe(0);
    };
    const visit = (address, landmark) => page.goto(address).then(() => check(landmark));
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await choose(page, { Couleurs: appearance });
    await check(".drawing-choice");
    await visit("#/", ".themes img");
    await page.getByRole("radio", { name: "Premiers mots" }).check();
    await page.getByRole("radio", { name: "Animaux" }).check();
    await newGame(page);
    await win(page);
    await check(".illustration img");
    await visit("#/album", ".album-contents");
    await visit("#/album/animaux", ".vacant");
    await page.locator(".tile").click();
    await check(".flash-card");
    await page.goto("#/");
    await newGame(page);
    await page.keyboard.type("ew");
    await button(page, "Indice").click();
    await check(".hint");
    await giveUp(page);
    await check(".lost");
    await visit("#/modes", ".menu");
    await visit("#/stats", ".chips");
    await visit("#/credits", "summary");
    await visit("#/daily", ".word");
    await page.keyboard.type("w");
    await giveUp(page);
    await check(".streak");
    await button(page, "Analyse").click();
    await check(".chart");
    await visit("#/duel", "form");
    await page.getByLabel("Mot secret").fill("chat");
    await button(page, "Créer un lien").click();
    await check(".qr");
    await visit(await page.getByLabel("Lien du défi").inputValue(), ".word");
    await visit("#/duel/reply", "form");
    await playWord(page, "a");
    await page.keyboard.type("a");
    await check(".won");
    await visit("#/god", ".choices");
    await newGame(page);
    await giveUp(page);
    await check(".confession");
    await visit("#/solve", "form");
    await page.getByLabel("Nombre de lettres").fill("12");
    await button(page, "Commencer").click();
    await check(".hint:not(:empty)");
    await pasteList(page, "mot;indice\nchat;Il miaule.\n123;x");
    await check(".word-table");
    await button(page, "Lien et code QR").click();
    await check(".qr");
    await page.keyboard.press("Escape");
    await newGame(page, "Jouer");
    await giveUp(page);
    await button(page, "Voir le bilan").click();
    await check(".marks");
    await visit("#/lists/new", ".drawn-words");
    await button(page, "Créer la liste").click();
    await page.getByText("Régler chaque aide").click();
    await check(".button-swap");
    const link = await askResults(page, "or");
    await button(page, "En équipes").click();
    await page.getByRole("radio", { name: "6" }).check();
    await check(".team-name");
    await newGame(page, "Commencer");
    await check(".scoreboard");
    await solve(page, "or");
    await button(page, "Voir le podium").click();
    await check(".podium");
    await visit(link, ".doorstep");
    await giveName(page, "Léa");
    await giveUp(page);
    await button(page, "Voir le bilan").click();
    await check(".marks");
    await visit("#/results", "main li a");
    await page.locator("main li a").click();
    await check(".class-grid");
    await visit("#/lists", ".shelf");
    await visit("#play=1.x", ".problem");
    await visit("guide.html", "main");
  });
}

test("a game can be played with Tab and Enter alone, and the focus is never lost", async ({ page }) => {
  const tabTo = async (name) => {
    for (let presses = 0; presses < 60; presses++) {
      if (await page.evaluate((text) => document.activeElement.textContent === text, name))
        return page.keyboard.press("Enter");
      await page.keyboard.press("Tab");
    }
    throw new Error(`${name} cannot be reached`);
  };
  await page.goto("");
  await tabTo("Nouvelle partie");
  await expect(spoken(page)).toContainText("Bonne chance ! 9 vies. blanc");
  await tabTo("E");
  await expect(button(page, /^E, /)).toBeFocused();
  await expect(button(page, /^E, /)).toHaveCSS("outline-style", "solid");
  await tabTo("Abandonner");
  await page.keyboard.press("Escape");
  await expect(button(page, "Abandonner")).toBeFocused();
  await tabTo("Modes");
  await expect(page.getByRole("main")).toBeFocused();
  await playWord(page, "chat");
  await expect(page.getByRole("main")).toBeFocused();
});
