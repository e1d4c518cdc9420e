import type { WordLanguage } from "../../core/language.js";
import type { Settings } from "../../storage/settings.js";
import { isOnline, rankVoices } from "./voice-ranking.js";

/** A device with no voice at all may never say so. */
const LISTING_MS = 1500;
/** A little slower than speech, for those who are learning the words. */
const RATE = 0.9;

/** Absent from the browsers built into some apps. */
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

const watchers = new Set<() => void>();
const rankings = new Map<WordLanguage, SpeechSynthesisVoice[]>();
/** Android lists voices that are not installed, and tells only when one is asked to speak. */
const missing = new Set<string>();
let listed: SpeechSynthesisVoice[] = synthesis?.getVoices() ?? [];
let chosen: Settings["voices"];

function relist(): void {
  listed = synthesis?.getVoices() ?? [];
  rankings.clear();
  for (const watcher of watchers) watcher();
}

/** Calls back whenever the list of voices changes, which can be long after the page has loaded. */
export function watchVoices(watcher: () => void): void {
  watchers.add(watcher);
}

if (synthesis) {
  synthesis.onvoiceschanged = relist;
  // Safari before 16 sends no such event.
  setInterval(() => synthesis.getVoices().length !== listed.length && relist(), LISTING_MS);
}

/** The list of voices is empty at first. This settles once it has come, or is keeping the player waiting. */
export const voicesListed = new Promise<void>((resolve) => {
  if (!synthesis || listed.length > 0) resolve();
  watchVoices(resolve);
  setTimeout(resolve, LISTING_MS);
});

/** The voices that the player has picked, by name. */
export function preferVoices(names: Settings["voices"]): void {
  chosen = names;
}

/** Best first, with those on a server last. */
export function voicesOf(language: WordLanguage): SpeechSynthesisVoice[] {
  const ranked = rankings.get(language) ?? rankVoices(listed, language, navigator.languages);
  rankings.set(language, ranked);
  return ranked.filter(({ name }) => !missing.has(name));
}

/** A voice on a server speaks only for a player who has picked it. */
function voiceFor(language: WordLanguage): SpeechSynthesisVoice | undefined {
  const voices = voicesOf(language);
  return voices.find(({ name }) => name === chosen?.[language]) ?? voices.find((voice) => !isOnline(voice));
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
  utterance.onerror = ({ error }) => {
    if (!/unavailable|synthesis-failed|network/.test(error)) return;
    missing.add(voice.name);
    relist();
    say(text, language);
  };
  hush();
  synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}
