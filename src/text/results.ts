import type { EnvelopeProblem } from "../share/envelope.js";
import { countEn, countFr, type Translations } from "./grammar.js";

/** What the page says to a teacher about the pupils' results. */
const fr = {
  title: "Résultats des élèves",
  ask: "Demander les résultats des élèves",
  askHelp: "Chaque élève donne son prénom, puis vous rend un lien, un code QR ou un fichier.",
  see: "Voir les résultats",
  bringIn: "Ajouter des résultats",
  paste: "Collez ici les liens des élèves, ou tout un fil de messages",
  add: "Ajouter",
  chooseFiles: "Choisir des fichiers",
  dropHelp:
    "Vous pouvez aussi déposer leurs fichiers sur cette page, ou ouvrir leurs liens dans ce navigateur.",
  nothingFound: "Aucun résultat d'élève ne se trouve là. Rien n'a changé.",
  tooMuch: "C'est trop de texte pour des résultats d'élèves. Rien n'a changé.",
  added: (count: number, names: string): string =>
    `${countFr(count, "résultat ajouté", "résultats ajoutés")} : ${names}.`,
  repeated: (count: number): string => `${countFr(count, "résultat était", "résultats étaient")} déjà là.`,
  stray: (title: string, names: string): string =>
    `La leçon « ${title} » n'est pas dans ce navigateur, donc rien n'a été ajouté pour : ${names}. Passez par l'appareil où elle a été préparée, ou importez-la d'abord dans « Mes listes ».`,
  forward: "Transmettre ce résultat",
  unreadable: {
    damaged: (count) =>
      `${countFr(count, "résultat est coupé ou abîmé", "résultats sont coupés ou abîmés")}. Demandez de nouveau le lien entier, ou le fichier.`,
    newer: (count) =>
      `${countFr(count, "résultat vient", "résultats viennent")} d'une version plus récente de Pendu : mettez le jeu à jour.`,
    "too-large": (count) =>
      `${countFr(count, "résultat est trop long", "résultats sont trop longs")} pour s'ouvrir.`,
  } as Record<EnvelopeProblem, (count: number) => string>,
  notSaved: "Ce navigateur n'a pas pu les enregistrer : gardez les liens, ou exportez le tableau.",
  none: "Aucun résultat pour l'instant. Distribuez la leçon, puis ajoutez ici ce que les élèves vous rendent.",
  pupils: (count: number): string => countFr(count, "élève"),
  count: (count: number): string => countFr(count, "résultat"),
  pupil: "Élève",
  score: "Trouvés",
  attempt: (number: number): string => `essai ${number}`,
  missedBy: "Manqué par",
  notPlayed: "non joué",
  legend: { found: "trouvé", missed: "manqué", misses: "trouvé avec 2 erreurs", helped: "avec une aide" },
  mostMissed: "Les mots les plus manqués",
  missedShare: (missed: number, played: number): string => `${countFr(missed, "élève")} sur ${played}`,
  makeList: "En faire une liste",
  reviewTitle: (title: string): string => `À revoir : ${title}`,
  print: "Imprimer",
  exportCsv: "Exporter en CSV",
  csvHeader: ["Élève", "Essai", "Date", "Mots trouvés", "Mots joués", "Erreurs"],
  remove: "Supprimer",
  confirmRemovePupil: (name: string): string =>
    `Supprimer pour de bon les résultats de cet élève : ${name} ?`,
  removed: (count: number): string => `${countFr(count, "résultat supprimé", "résultats supprimés")}.`,
  removeAll: "Supprimer ces résultats",
  confirmRemoveAll: "Supprimer pour de bon tous les résultats de cette leçon ?",
  caution:
    "Les prénoms restent dans ce navigateur. Un résultat peut être falsifié : il convient à un entraînement, pas à un examen.",
};

const en: typeof fr = {
  title: "Students' results",
  ask: "Ask for the students' results",
  askHelp: "Each student gives their first name, then hands in a link, a QR code or a file.",
  see: "See the results",
  bringIn: "Add results",
  paste: "Paste the students' links here, or a whole thread of messages",
  add: "Add",
  chooseFiles: "Choose files",
  dropHelp: "You can also drop their files on this page, or open their links in this browser.",
  nothingFound: "There is no student's result in that. Nothing has changed.",
  tooMuch: "That is too much text to be students' results. Nothing has changed.",
  added: (count, names) => `${countEn(count, "result")} added: ${names}.`,
  repeated: (count) => `${countEn(count, "result was", "results were")} already here.`,
  stray: (title, names) =>
    `The lesson "${title}" is not in this browser, so nothing was added for: ${names}. Use the device on which it was prepared, or first import it into "My lists".`,
  forward: "Forward this result",
  unreadable: {
    damaged: (count) =>
      `${countEn(count, "result is", "results are")} cut or damaged. Ask again for the whole link, or for the file.`,
    newer: (count) =>
      `${countEn(count, "result comes", "results come")} from a newer version of Pendu: update the game.`,
    "too-large": (count) => `${countEn(count, "result is", "results are")} too long to open.`,
  },
  notSaved: "This browser could not save them: keep the links, or export the table.",
  none: "No results yet. Hand out the lesson, then add here what your students send back.",
  pupils: (count) => countEn(count, "student"),
  count: (count) => countEn(count, "result"),
  pupil: "Student",
  score: "Found",
  attempt: (number) => `attempt ${number}`,
  missedBy: "Missed by",
  notPlayed: "not played",
  legend: { found: "found", missed: "missed", misses: "found with 2 misses", helped: "with help" },
  mostMissed: "Most missed words",
  missedShare: (missed, played) => `${missed} of ${countEn(played, "student")}`,
  makeList: "Make a list of them",
  reviewTitle: (title) => `To review: ${title}`,
  print: "Print",
  exportCsv: "Export as CSV",
  csvHeader: ["Student", "Attempt", "Date", "Words found", "Words played", "Misses"],
  remove: "Delete",
  confirmRemovePupil: (name) => `Delete the results of ${name} for good?`,
  removed: (count) => `${countEn(count, "result")} deleted.`,
  removeAll: "Delete these results",
  confirmRemoveAll: "Delete all the results of this lesson for good?",
  caution: "Names stay in this browser. A result can be forged: it suits practice, not an exam.",
};

export const RESULTS_TEXT: Translations<typeof fr> = { fr, en };
