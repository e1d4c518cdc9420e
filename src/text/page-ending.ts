import { countEn, countFr, type Translations } from "./grammar.js";

/** What the page says once a game is over, and of the games before it. */
const fr = {
  stars: (count: number): string => `${countFr(count, "étoile")} sur 3`,
  cheers: ["Bravo !", "Bien joué !", "Super !", "Chapeau !", "Bien trouvé !", "Génial !", "Quel talent !"],
  flawless: "Sans faute !",
  lastLife: "Ouf, de justesse !",
  wellWritten: "Bien écrit !",
  wonWithHelp: "Trouvé avec un coup de pouce.",
  youWrote: "Votre mot",
  itIsSpelled: "On écrit",
  comparison: (written: string, expected: string): string =>
    `Vous avez écrit : ${written}. On écrit : ${expected}.`,
  soundLetters: "le son",
  silentLetters: "lettre muette",
  analysis: "Analyse",
  newRecord: "Nouveau record !",
  recordStands: "C'est votre record !",
  winsInARow: (count: number): string => `${countFr(count, "victoire")} d'affilée`,
  newPicture: "Nouvelle image !",
  pageComplete: "Page complète !",
  albumPage: (theme: string | undefined, found: number, total: number): string =>
    `${theme ?? "Album"} : ${found} sur ${total}`,
  wordsDue: (count: number): string => `${countFr(count, "mot")} à revoir`,
};

const en: typeof fr = {
  stars: (count) => `${count} of 3 stars`,
  cheers: [
    "Well done!",
    "Nicely played!",
    "Great!",
    "Hats off!",
    "Well spotted!",
    "Brilliant!",
    "What a pro!",
  ],
  flawless: "Flawless!",
  lastLife: "Phew, just in time!",
  wellWritten: "Spelled right!",
  wonWithHelp: "Found with a nudge.",
  youWrote: "You wrote",
  itIsSpelled: "We write",
  comparison: (written, expected) => `You wrote: ${written}. It is spelled: ${expected}.`,
  soundLetters: "the sound",
  silentLetters: "silent letter",
  analysis: "Analysis",
  newRecord: "New record!",
  recordStands: "That is your record!",
  winsInARow: (count) => `${countEn(count, "win")} in a row`,
  newPicture: "New picture!",
  pageComplete: "Page complete!",
  albumPage: (theme, found, total) => `${theme ?? "Album"}: ${found} of ${total}`,
  wordsDue: (count) => `${countEn(count, "word")} to practice`,
};

export const ENDING_TEXT: Translations<typeof fr> = { fr, en };
