import { renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { By } from "selenium-webdriver";
import { expect, onTestFinished, test } from "vitest";
import { pendu, scratch } from "../terminal/run.js";
import { drive, servedPage } from "./driving.js";
import { firefox, launch } from "./engines.js";

async function open(preferences) {
  const { browser, stop } = await launch(firefox(preferences));
  onTestFinished(stop);
  return browser;
}

test("with cookies blocked, the page says that it cannot save, and plays", async () => {
  const { startInFrench, playToTheEnd, expectText } = drive(
    await open({ "network.cookie.cookieBehavior": 2 }),
  );
  await startInFrench(await servedPage());
  await playToTheEnd();
  await expectText(/Le navigateur n'enregistre pas/);
});

test("a page that was moved has lost its lists, and says how to get them back, which works", async () => {
  const browser = await open({ "intl.accept_languages": "fr" });
  const { tapUntil, control, waitUntil, expectText, pageText } = drive(browser);
  const [home, elsewhere] = ["pendu.html", "pendu(1).html"].map((name) => join(scratch(), name));
  const openLists = (path) => browser.get(`${pathToFileURL(path).href}#/lists`);
  pendu(["web", "--export", home]);
  await openLists(home);
  await waitUntil(() => control(/^Créer la liste$/));
  await browser.findElement(By.css("textarea")).sendKeys("chat\nchien\nlapin");
  await tapUntil(/^Créer la liste$/, () => control(/^Lien et code QR$/));

  renameSync(home, elsewhere);
  await openLists(elsewhere);
  await expectText(/Vous aviez déjà des listes.*remettez-y le fichier.*Restaurer une sauvegarde/s);
  expect(await pageText()).not.toMatch(/3\smots/);

  renameSync(elsewhere, home);
  await openLists(home);
  await expectText(/3\smots/);
});
