import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { By, type WebDriver } from "selenium-webdriver";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { file, pendu, scratch, start } from "../terminal/run.js";
import { ENGINES, launch } from "./engines.js";

const PATIENCE = { timeout: 30_000, interval: 100 };
const VERDICT = /Gagné|Bravo|Victoire|Perdu|Dommage|Le mot était/;

async function servedPage() {
  const { output } = start("web --port 0 --no-open");
  await vi.waitFor(() => expect(output.stdout).toContain("\n"), PATIENCE);
  return output.stdout.trim();
}

describe.each(Object.keys(ENGINES))("in %s", (engine) => {
  let browser: WebDriver;
  beforeAll(async () => {
    const launched = await launch(ENGINES[engine]);
    browser = launched.browser;
    return launched.stop;
  });

  const pageText = () => browser.findElement(By.css("body")).getText();
  const expectText = (text) => vi.waitFor(async () => expect(await pageText()).toMatch(text), PATIENCE);

  /** The first button or link on show with such a name. */
  function control(name) {
    return browser.executeScript(
      (source) =>
        [...document.querySelectorAll("button, a")].find(
          (element) =>
            element.offsetWidth > 0 &&
            new RegExp(source).test(element.getAttribute("aria-label") ?? element.textContent.trim()),
        ),
      name.source,
    );
  }

  /** Repeats an action until it has had its effect, since the page ignores a tap that comes just after a change. */
  function until(isDone, action) {
    return vi.waitFor(async () => {
      if (await isDone()) return;
      await action();
      if (!(await isDone())) throw new Error(`The page stays on: ${await pageText()}`);
    }, PATIENCE);
  }

  const tap = async (name) => (await control(name))?.click();
  const isTried = (letter) => control(new RegExp(`^${letter},`));
  const isOver = async () => VERDICT.test(await pageText());

  test("a game is played to its end on the keys, and survives a reload", async () => {
    await browser.get(await servedPage());
    await until(
      () => control(/^(Abandonner|Coup de pouce)/),
      () => tap(/^(Nouvelle partie|Jouer|Commencer)$/),
    );
    await until(
      () => isTried("E"),
      () => tap(/^E$/),
    );
    await browser.navigate().refresh();
    await vi.waitUntil(() => isTried("E"), PATIENCE);
    for (const letter of "WKXYZJQHFBGVMPDCULOTRNSIA") {
      await until(
        async () => (await isOver()) || isTried(letter),
        () => tap(new RegExp(`^${letter}$`)),
      );
    }
    await expectText(VERDICT);
  });

  test("a lesson's file is typed through to its result", async () => {
    const lesson = join(scratch(), "lecon.html");
    expect(pendu(["share", "--list", file("mots.txt", "été\nchat\n"), "--html", lesson]).status).toBe(0);
    await browser.get(pathToFileURL(lesson).href);
    await until(
      () => control(/^E$/),
      () => tap(/^(Jouer|Commencer)/),
    );
    const type = (letters) => browser.actions().sendKeys(letters).perform();
    await until(isOver, () => type("et"));
    await expectText(/été/i);
    await until(
      async () => !(await isOver()),
      () => tap(/suivant/i),
    );
    await until(isOver, () => type("chat"));
    await until(
      async () => /2 mots trouvés sur 2/.test(await pageText()),
      () => tap(/bilan|résultat/i),
    );
  });
});
