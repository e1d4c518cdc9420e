import AxeBuilder from "@axe-core/playwright";
import { DEFAULT_LESSON_OPTIONS } from "../../src/core/lesson.js";
import { makeFragment } from "../../src/share/link.js";
import { button, expect, verdict } from "./page.js";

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

/** Opens a link to these entries, with the rules and the help that differ from a lesson's usual ones. A dictation has an `opening` button. */
export async function openLesson(
  page,
  entries,
  { help, language = "fr", ...rules } = {},
  opening = undefined,
) {
  const options = { ...DEFAULT_LESSON_OPTIONS, ...rules, help: { ...DEFAULT_LESSON_OPTIONS.help, ...help } };
  await page.goto(makeFragment({ title: "Semaine 12", language, entries, options }).value);
  if (opening) await expect(button(page, opening)).toBeVisible();
  else await expect(verdict(page)).toHaveText("Bonne chance !");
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
        known = listed.map((voice) => ({ name: voice.lang, ...voice }));
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
      }, wait);
    },
    [voices, delay],
  );
}

export const expectSaid = (page, sentences) => expect.poll(() => page.evaluate("said")).toEqual(sentences);

export async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

/** Opens the page on a history of these games, all played long ago. */
export async function seedHistory(page, games) {
  const usual = { version: 3, mode: "classic", language: "fr", guesses: "", misses: 0 };
  const lines = games.map((game, index) =>
    JSON.stringify({ ...usual, id: `old${index}`, at: 1e12 + index, ...game }),
  );
  await page.goto("icon.svg");
  await page.evaluate(async (text) => {
    const opening = indexedDB.open("pendu");
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("texts", "readwrite");
    writing.objectStore("texts").put(text, "history.jsonl");
    await new Promise((done) => writing.addEventListener("complete", done));
  }, lines.join("\n"));
  await page.goto("");
}
