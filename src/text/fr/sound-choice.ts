import { countFr } from "../grammar.js";

export const fr = {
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
