/** `npm run screenshots` takes the pictures in `docs/images` again, from the built page. */
import type { Page } from "@playwright/test";
import { DEFAULT_LESSON_OPTIONS } from "../src/core/lesson.js";
import { seededDice } from "../src/core/random.js";
import { makeResultFragment } from "../src/share/results/link.js";
import { withPage } from "./chromium.js";

const CLUES = {
  écureuil: "Il cache des noisettes pour l'hiver.",
  forêt: "On s'y promène sous les arbres.",
  champignon: "Il a un pied et un chapeau.",
  automne: "La saison des feuilles mortes.",
  châtaigne: "Sa bogue pique les doigts.",
  hérisson: "Il se roule en boule.",
};

const TERMS = {
  title: "La forêt en automne",
  at: Date.UTC(2026, 9, 12, 12),
  language: "fr",
  options: DEFAULT_LESSON_OPTIONS,
} as const;

/** A thread of made-up results, from pupils known by a letter. */
function results(assignmentId: string): string {
  const roll = seededDice("guide");
  const links = [..."ABCDEF"].map((letter) => {
    const marks = Object.keys(CLUES).map((word) => {
      const found = roll(word.length > 8 ? 2 : 8) > 0;
      return {
        item: word,
        word,
        found,
        misses: found ? roll(4) : 9,
        asked: roll(5) ? undefined : ["clue" as const],
      };
    });
    const id = letter.toLowerCase();
    const link = makeResultFragment([
      { ...TERMS, id, assignmentId, name: `Élève ${letter}`, marks, left: [] },
    ]);
    return link.ok ? link.value : "";
  });
  return links.join("\n");
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.click(1, 1);
  await page.evaluate("scrollTo(0, 0)");
  // Pictures arrive after the words.
  await page.waitForFunction("!document.querySelector('.emoji:empty')");
  await page.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
}

await withPage({ viewport: { width: 1280, height: 720 } }, async (page, url) => {
  const click = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
  async function play(letters: string): Promise<void> {
    await page.locator(".game.playing").waitFor();
    await page.keyboard.type(letters, { delay: 50 });
  }

  await page.goto(`${url}#/lists/new`);
  await page.getByLabel("Niveau").selectOption("first");
  await page.getByRole("radio", { name: "[ou]" }).check();
  await page.locator(".drawn-words").waitFor();
  await shoot(page, "choisir");

  await page.goto(`${url}#/lists`);
  const lines = Object.entries(CLUES).map((cells) => cells.join(" : "));
  await page.getByLabel("Collez vos mots ici").fill(lines.join("\n"));
  await click("Créer la liste");
  await page.getByLabel("Titre").fill("La forêt en automne");
  await page.getByRole("button", { name: /Ajouter nos images/ }).click();
  await shoot(page, "verifier");
  const editor = page.url();

  await click("Jouer");
  await click("Indice");
  await play("aosntmue");
  await shoot(page, "jeu");

  await page.goto(`${editor}/teams`);
  await page.getByRole("radio", { name: "3" }).check();
  await click("Commencer");
  for (const letters of ["ecuril", "foret"]) {
    await play(letters);
    await page.locator(".game.won .top .primary").press("Enter");
  }
  await play("aeounl");
  await shoot(page, "equipes");

  await page.goto(editor);
  await page.getByLabel("Demander les résultats").check();
  await page.getByRole("link", { name: "Voir les résultats" }).click();
  await page.getByLabel("Collez ici les liens").fill(results(page.url().split("/").at(-1) as string));
  await click("Ajouter");
  await page.locator(".class-grid").waitFor();
  await page.reload();
  await page.locator(".class-grid").waitFor();
  await shoot(page, "resultats");
});
