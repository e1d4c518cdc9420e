import { DEFAULT_LESSON_OPTIONS } from "../../src/core/lesson.js";
import { makeFragment } from "../../src/share/link.js";
import { expect, verdict } from "./page.js";

/** Waits until the page no longer takes a press for the second half of the one before. */
export const breathe = (page) => page.waitForTimeout(550);

export const savedWord = (page, slot = "classic") =>
  page.evaluate((key) => JSON.parse(localStorage[key]).round.entry.word, `pendu/game-${slot}.json`);

export async function guessWord(page, word) {
  await page.getByLabel("Lettre ou mot entier").fill(word);
  await page.keyboard.press("Enter");
}

export async function win(page, slot = "classic") {
  await guessWord(page, await savedWord(page, slot));
  await expect(verdict(page)).toHaveText("Victoire !");
}

export const figure = (page, name) => page.locator(".figures div", { hasText: name }).locator("dd");

/** Opens a link to these entries, with the rules and the help that differ from a lesson's usual ones. */
export async function openLesson(page, entries, { help, language = "fr", ...rules } = {}) {
  const options = { ...DEFAULT_LESSON_OPTIONS, ...rules, help: { ...DEFAULT_LESSON_OPTIONS.help, ...help } };
  await page.goto(makeFragment({ title: "Semaine 12", language, entries, options }).value);
  await expect(verdict(page)).toHaveText("Bonne chance !");
}

/** Gives the browser these voices, `delay` ms after each page starts, and notes what it is asked to say. */
export async function fakeVoices(context, voices, delay = 0) {
  await context.addInitScript(
    ([listed, wait]) => {
      let known = [];
      window.said = [];
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => known;
      speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.lang}: ${text}`);
      // The browser's own list, which is empty, must not announce itself.
      speechSynthesis.addEventListener(
        "voiceschanged",
        (event) => event.isTrusted && event.stopImmediatePropagation(),
      );
      setTimeout(() => {
        known = listed;
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
      }, wait);
    },
    [voices, delay],
  );
}

export const expectSaid = (page, sentences) => expect.poll(() => page.evaluate("said")).toEqual(sentences);
