import { button, expect, test } from "./page.js";
import { expectAccessible } from "./playing.js";

const voice = (name, more) => ({ name, voiceURI: name, lang: "fr-FR", localService: true, ...more });
const [ROBOT, THOMAS, MARIE] = ["Shelley", "Thomas", "Marie"].map((name) => voice(name));
const ONLINE = voice("Google français", { localService: false, default: true });

/** The device lists `window.voices` without ever announcing them, and cannot speak with a voice named « Absente ». */
async function openSettings(page, voices) {
  await page.addInitScript((listed) => {
    Object.assign(window, { voices: listed, speakers: [], SpeechSynthesisUtterance: class {} });
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = (utterance) =>
      utterance.voice.name === "Absente"
        ? utterance.onerror({ error: "language-unavailable" })
        : window.speakers.push(utterance.voice.name);
  }, voices);
  await page.goto("#/settings");
  return page.getByLabel("Voix", { exact: true });
}

const expectSpeakers = (page, names) => expect.poll(() => page.evaluate("speakers")).toEqual(names);
const listen = (page) => button(page, "Essayer la voix").click();

test("the best voice speaks, and one that is picked is heard and remembered", async ({ page }) => {
  const picker = await openSettings(page, [ONLINE, ROBOT, THOMAS, MARIE]);
  await listen(page);
  await picker.selectOption("Marie");
  await expectSpeakers(page, ["Thomas", "Marie"]);
  await expectAccessible(page);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain("Marie");
  await page.reload();
  await listen(page);
  await picker.selectOption({ index: 0 });
  await expectSpeakers(page, ["Marie", "Thomas"]);
});

test("a voice on a server says nothing until the player has agreed to it", async ({ page }) => {
  const picker = await openSettings(page, [ONLINE]);
  await picker.selectOption({ label: "Google français (en ligne)" });
  await expect(page.getByRole("dialog")).toContainText("envoyés au serveur");
  await button(page, "Annuler").click();
  await expect(picker).toHaveValue("");
  await expectSpeakers(page, []);
  await picker.selectOption({ label: "Google français (en ligne)" });
  await button(page, "Utiliser cette voix").click();
  await expectSpeakers(page, ["Google français"]);
});

test("voices are found however late they come, and one that is not installed gives way", async ({ page }) => {
  await page.clock.install();
  await openSettings(page, []);
  await expect(page.getByText("pas de voix")).toBeVisible();
  await page.clock.fastForward("05:00");
  await page.evaluate((voices) => Object.assign(window, { voices }) && 0, [voice("Absente"), MARIE]);
  await listen(page);
  await expectSpeakers(page, ["Marie"]);
});
