import { countEn, countFr } from "./grammar.js";

const fr = {
  sound: "Son étudié",
  anySound: "Tous les sons",
  moreSounds: "Autres sons…",
  fewerSounds: "Moins de sons",
  spellings: "Façons de l'écrire",
  onlyTaught: "Seulement ce que la classe sait lire",
  nothingTaught: "Graphèmes étudiés",
  upTo: (last: string): string => `Graphèmes étudiés, jusqu'à « ${last} »`,
  wordsLeft: (count: number): string => countFr(count, "mot"),
  tickLast: "Choisissez le dernier que la classe a étudié : tous ceux d'avant seront cochés.",
  tickEach: "Ajoutez ou retirez un graphème. Un e, s, t, d ou x muet en fin de mot est toujours permis.",
  tickUpTo: (last: string): string => `Tout cocher jusqu'à « ${last} »`,
  untickAll: "Tout décocher",
  silentLetters: "autres lettres muettes",
  noMatch: "Aucun mot ne correspond : changez de niveau, de thème ou de son, ou cochez d'autres graphèmes.",
};

const en: typeof fr = {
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

export const SOUND_CHOICE_TEXT = { fr, en };
