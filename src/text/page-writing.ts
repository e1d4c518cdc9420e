import type { Translations } from "./grammar.js";

/** What the page says while a word is being written. */
const fr = {
  hyphen: "Trait d'union",
  apostrophe: "Apostrophe",
  space: "Espace",
  erase: "Effacer",
  submit: "Valider",
  dontKnow: "Je ne sais pas",
  dictation: "Dictée",
  turnSoundUp: "Montez le son : vous allez entendre chaque mot.",
  startDictation: "Commencer la dictée",
};

const en: typeof fr = {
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

export const WRITING_TEXT: Translations<typeof fr> = { fr, en };
