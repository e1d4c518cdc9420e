/** `npm run screenshots` takes the pictures in `docs/images` again, from the built page. */
import type { Page } from "@playwright/test";
import { withPage } from "./chromium.js";

const WORDS = `mot\tindice\tsemaine
un écureuil\tIl cache des noisettes pour l'hiver.\t12
la forêt\tOn s'y promène sous les arbres.\t12
un champignon\tIl a un pied et un chapeau.\t12
l'automne\tLa saison des feuilles mortes.\t12
la neige\tElle tombe en flocons.\t13`;

async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.click(1, 1);
  await page.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
}

await withPage({ viewport: { width: 1280, height: 720 } }, async (page, url) => {
  const click = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
  await page.goto(`${url}#/lists`);
  await page.getByLabel("Collez vos mots ici").fill(WORDS);
  await shoot(page, "coller");
  await click("Créer la liste");
  await page.getByLabel("Titre").fill("La forêt en automne");
  await page.keyboard.press("Tab");
  await page.getByLabel("Groupe").selectOption("12");
  await page.setViewportSize({ width: 1120, height: 900 });
  await page.evaluate("scrollTo(0, 0)");
  await shoot(page, "verifier");
  await page.setViewportSize({ width: 1280, height: 720 });
  await click("Jouer");
  await click("Indice");
  await page.keyboard.type("aosntmue", { delay: 50 });
  await shoot(page, "jeu");
});
