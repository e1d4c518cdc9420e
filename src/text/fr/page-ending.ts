import { countFr } from "../grammar.js";

/** What the page says once a game is over, and of the games before it. */
export const fr = {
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
