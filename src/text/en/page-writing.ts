import type { fr } from "../fr/page-writing.js";

export const en: typeof fr = {
  hyphen: "Hyphen",
  apostrophe: "Apostrophe",
  space: "Space",
  erase: "Erase",
  submit: "Check",
  dontKnow: "I don't know",
  dictation: "Dictation",
  turnSoundUp: "Turn the sound up: you will hear each word.",
  startDictation: "Start the dictation",
};
