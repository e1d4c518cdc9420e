import type { WordLanguage } from "../../core/language.js";

/** A device with no voice at all may never say so. */
const LISTING_MS = 1500;
/** A little slower than speech, for those who are learning the words. */
const RATE = 0.9;

/** Absent from the browsers built into some apps. */
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

let voices: SpeechSynthesisVoice[] = [];

/** A voice that is not local would send the text to a server. */
function listVoices(): void {
  voices = synthesis?.getVoices().filter(({ localService }) => localService) ?? [];
}

/** The list of voices is empty at first. This settles once it has come, or is not coming. */
export const voicesListed = new Promise<void>((resolve) => {
  function update(): void {
    listVoices();
    resolve();
  }
  if (synthesis) synthesis.onvoiceschanged = update;
  if (synthesis?.getVoices().length === 0) setTimeout(update, LISTING_MS);
  else update();
});

/** The device's default voice if it fits, else one with the player's accent, else any. */
function voiceFor(language: WordLanguage): SpeechSynthesisVoice | undefined {
  const fitting = voices.filter(({ lang }) => lang.split(/[-_]/)[0] === language);
  const accents = [...navigator.languages, `${language}-${language.toUpperCase()}`];
  const withAccent = accents.flatMap((accent) =>
    fitting.filter(({ lang }) => lang.replace("_", "-") === accent),
  );
  return fitting.find((voice) => voice.default) ?? withAccent[0] ?? fitting[0];
}

export function canSpeak(language: WordLanguage): boolean {
  return voiceFor(language) !== undefined;
}

export function hush(): void {
  if (synthesis?.speaking) synthesis.cancel();
}

/** Says a text in place of whatever was being said. With no voice for its language, it says nothing. */
export function say(text: string, language: WordLanguage): void {
  const voice = voiceFor(language);
  if (!voice) return;
  // The blank that hides a word in its clue is a pause, not a row of underscores.
  const utterance = new SpeechSynthesisUtterance(text.replace(/_+/g, "…"));
  hush();
  synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}
