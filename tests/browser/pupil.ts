import { button, expect, pasteList, verdict } from "./page.js";

/** Finds the word in play, after these wrong letters. */
export async function solve(page, word, wrong = "") {
  await expect(verdict(page)).toHaveText("Bonne chance !");
  const field = page.getByLabel("Lettre ou mot entier");
  for (const letter of wrong) {
    await field.fill(letter);
    await field.press("Enter");
    await expect(field).toHaveValue("");
  }
  await field.fill(word);
  await field.press("Enter");
  await expect(verdict(page)).not.toHaveText("Bonne chance !");
}

export async function giveName(page, name) {
  await page.getByLabel("Votre prénom").fill(name);
  await button(page, "Commencer").click();
}

/** Pastes a list that asks for results, and gives its link. */
export async function askResults(page, words) {
  await pasteList(page, words);
  await page.getByLabel("Titre").fill("Semaine 3");
  await page.getByLabel("Demander les résultats").check();
  return lessonLink(page);
}

export async function lessonLink(page) {
  await button(page, "Lien et code QR").click();
  const link = await page.getByLabel("Lien", { exact: true }).inputValue();
  await button(page, "Fermer").click();
  return link;
}

/** A tab on another device. */
export async function elsewhere(browser, address, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(address);
  return page;
}
