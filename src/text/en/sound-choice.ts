import type { fr } from "../fr/sound-choice.js";
import { countEn } from "../grammar.js";

export const en: typeof fr = {
  sound: "Sound being studied",
  anySound: "Any sound",
  moreSounds: "More sounds…",
  fewerSounds: "Fewer sounds",
  spellings: "Ways to spell it",
  onlyTaught: "Only what the class can read",
  nothingTaught: "Graphemes taught",
  upTo: (last) => `Graphemes taught, up to "${last}"`,
  wordsLeft: (count) => countEn(count, "word"),
  tickLast: "Choose the last one that the class has studied: all those before it will be checked.",
  tickEach: "Add or remove a grapheme. A silent e, s, t, d or x at the end of a word is always allowed.",
  tickUpTo: (last) => `Check all up to "${last}"`,
  untickAll: "Uncheck all",
  silentLetters: "other silent letters",
  noMatch: "No word fits: change the level, the theme or the sound, or check more graphemes.",
};
