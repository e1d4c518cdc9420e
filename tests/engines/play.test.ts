import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { WebDriver } from "selenium-webdriver";
import { beforeAll, describe, expect, test } from "vitest";
import { file, pendu, scratch } from "../terminal/run.js";
import { drive, servedPage } from "./driving.js";
import { ENGINES, launch } from "./engines.js";

describe.each(Object.keys(ENGINES))("in %s", (engine) => {
  let browser: WebDriver;
  beforeAll(async () => {
    const launched = await launch(ENGINES[engine]);
    browser = launched.browser;
    return launched.stop;
  });

  test("a game is played to its end on the keys, and survives a reload", async () => {
    const { startInFrench, tapUntil, waitUntil, isTried, playToTheEnd } = drive(browser);
    await startInFrench(await servedPage());
    await tapUntil(/^E$/, () => isTried("E"));
    await browser.navigate().refresh();
    await waitUntil(() => isTried("E"));
    await playToTheEnd();
  });

  test("a lesson's file is typed through to its result", async () => {
    const { control, until, tapUntil, isOver, expectText, pageText } = drive(browser);
    const lesson = join(scratch(), "lecon.html");
    expect(pendu(["share", "--list", file("mots.txt", "été\nchat\n"), "--html", lesson]).status).toBe(0);
    await browser.get(pathToFileURL(lesson).href);
    await tapUntil(/^(Jouer|Commencer)/, () => control(/^E$/));
    const type = (letters) => browser.actions().sendKeys(letters).perform();
    await until(isOver, () => type("et"));
    await expectText(/été/i);
    await tapUntil(/suivant/i, async () => !(await isOver()));
    await until(isOver, () => type("chat"));
    await tapUntil(/bilan|résultat/i, async () => /2 mots trouvés/.test(await pageText()));
  });
});
