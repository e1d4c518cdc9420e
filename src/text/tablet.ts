import { countEn, countFr, type Translations } from "./grammar.js";

/** What a class tablet says to the teacher. */
const fr = {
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

const en: typeof fr = {
  title: "Class tablet",
  setUpHelp: (count) =>
    `This device will keep ${countEn(count, "first name")}: at the start of a lesson, each student will tap their own.`,
  setUp: "Set this device up",
  ready: (count) =>
    `The device is ready, with ${countEn(count, "first name")}. Now open a lesson's link or QR code on it.`,
  notSetUp: "This device is not set up for any class.",
  forget: "Remove the names",
  confirmForget: (name) =>
    `Remove the names of "${name}" from this device? The results to collect stay on it.`,
  forTeacher: "For the teacher",
  manage: "Manage this tablet",
  resultsTitle: "Results",
  results: (count) => countEn(count, "result"),
  nothingWaiting: "No result to collect.",
  collect: (count) => `Collect ${countEn(count, "result")}`,
  collectAgain: "Show the results already collected",
  handOverHelp:
    'On your own device, open "My lists", then the students\' results, and scan each code. You can also drop the file there.',
  allReceived: "I have them all",
};

export const TABLET_TEXT: Translations<typeof fr> = { fr, en };
