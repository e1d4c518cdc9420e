import { By } from "selenium-webdriver";
import { expect, vi } from "vitest";
import { start } from "../terminal/run.js";

const PATIENCE = { timeout: 30_000, interval: 100 };
const VERDICT = /Gagné|Bravo|Victoire|Perdu|Dommage|Le mot était/;

export async function servedPage() {
  const { output } = start("web --port 0 --no-open");
  await vi.waitFor(() => expect(output.stdout).toContain("\n"), PATIENCE);
  return output.stdout.trim();
}

/** What a player does and sees in a browser. */
export function drive(browser) {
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
  const tapUntil = (name, isDone) => until(isDone, () => tap(name));
  const isTried = (letter) => control(new RegExp(`^${letter},`));
  const isOver = async () => VERDICT.test(await pageText());

  /** The page opens in the browser's language, which is English here. */
  async function startInFrench(address) {
    await browser.get(address);
    await tapUntil(/^Français/, () => control(/^Nouvelle partie$/));
    await tapUntil(/^Nouvelle partie$/, () => control(/^(Abandonner|Coup de pouce)/));
  }

  async function playToTheEnd() {
    for (const letter of "WKXYZJQHFBGVMPDCULOTRNSIAE") {
      await tapUntil(new RegExp(`^${letter}$`), async () => (await isOver()) || isTried(letter));
    }
    await expectText(VERDICT);
  }

  const waitUntil = (isDone) => vi.waitUntil(isDone, PATIENCE);
  return {
    pageText,
    expectText,
    control,
    until,
    tapUntil,
    waitUntil,
    isTried,
    isOver,
    startInFrench,
    playToTheEnd,
  };
}
