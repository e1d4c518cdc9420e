import { countFr } from "../grammar.js";

/** What a class tablet says to the teacher. */
export const fr = {
  title: "Tablette de la classe",
  setUpHelp: (count: number): string =>
    `Cet appareil gardera ${countFr(count, "prénom")} : au début d'une leçon, chaque élève touchera le sien.`,
  setUp: "Préparer cet appareil",
  ready: (count: number): string =>
    `L'appareil est prêt, avec ${countFr(count, "prénom")}. Ouvrez-y maintenant le lien ou le code QR d'une leçon.`,
  notSetUp: "Cet appareil n'est préparé pour aucune classe.",
  forget: "Retirer les prénoms",
  confirmForget: (name: string): string =>
    `Retirer de cet appareil les prénoms de « ${name} » ? Les résultats à relever y restent.`,
  forTeacher: "Pour le professeur",
  manage: "Gérer cette tablette",
  resultsTitle: "Résultats",
  results: (count: number): string => countFr(count, "résultat"),
  nothingWaiting: "Aucun résultat à relever.",
  collect: (count: number): string => `Relever ${countFr(count, "résultat")}`,
  collectAgain: "Revoir les résultats déjà relevés",
  handOverHelp:
    "Sur votre appareil, ouvrez « Mes listes », puis « Résultats des élèves » et « Scanner les codes ». Vous pouvez aussi y déposer le fichier.",
  allReceived: "J'ai tout reçu",
};
