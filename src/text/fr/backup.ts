import { countFr } from "../grammar.js";

/** Exporting, importing and erasing, on the page and in the terminal. */
export const fr = {
  title: "Sauvegarde",
  mayBeErased: "Tout reste dans ce navigateur, qui peut l'effacer. Gardez-en une copie.",
  holdsNames:
    "Si vous avez des élèves, la sauvegarde contient leurs noms et leurs résultats : ne la partagez pas.",
  export: "Exporter une sauvegarde",
  exported: "Sauvegarde téléchargée.",
  exportProblem: {
    unreadable:
      "Rien n'a été exporté : le navigateur ne laisse pas tout lire. Autorisez les cookies pour cette page, ou relancez-le.",
    newer:
      "Rien n'a été exporté : des données viennent d'une version plus récente de Pendu. Exportez-les depuis celle-ci.",
    "too-large": "Rien n'a été exporté : au-delà de 200 Mo, une sauvegarde ne pourrait pas être relue.",
  },
  keepFile: "Sauvegarder automatiquement",
  fileName: (day: string): string => `pendu-depuis-${day}.json`,
  file: {
    updating: (name: string): string => `Sauvegarde en cours dans « ${name} »…`,
    current: (name: string): string => `La sauvegarde « ${name} » est à jour, et le restera toute seule.`,
    paused: (name: string): string => `Le navigateur attend votre accord pour tenir « ${name} » à jour.`,
    failed: (name: string): string => `La sauvegarde « ${name} » n'a pas pu être mise à jour.`,
    spared: (name: string): string =>
      `« ${name} » contient peut-être des données qui manquent ici : Pendu n'y écrit plus. Restaurez cette sauvegarde, puis choisissez un autre fichier.`,
  },
  resume: "Reprendre la sauvegarde",
  otherFile: "Choisir un autre fichier",
  stop: "Ne plus la tenir à jour",
  import: "Restaurer une sauvegarde",
  elsewhere: "Vous aviez déjà des listes ?",
  comeBack:
    "Elles sont restées dans le navigateur où vous les avez créées. Exportez-y une sauvegarde, puis restaurez-la ici.",
  moved:
    "Si vous avez déplacé, renommé ou téléchargé à nouveau ce fichier, Firefox les garde à l'ancienne place : remettez-y le fichier, sous le même nom (pendu.html), et elles reviendront.",
  parts: {
    lists: (count: number): string => countFr(count, "liste"),
    classes: (count: number): string => countFr(count, "classe"),
    results: (count: number): string => countFr(count, "résultat"),
    outbox: (count: number): string => countFr(count, "résultat à rendre", "résultats à rendre"),
    settings: (count: number): string => countFr(count, "réglage"),
    history: (count: number): string => countFr(count, "partie"),
  },
  taken: (parts: string): string => `Pendu a repris ${parts}.`,
  nothingNew: "Cette sauvegarde ne contient rien de nouveau.",
  left: (parts: string): string => `Déjà sur cet appareil : ${parts}.`,
  settingsLeft: (count: number): string =>
    `${countFr(count, "réglage garde", "réglages gardent")} la valeur choisie ici.`,
  keptTwice: (titles: string): string => `Les deux versions sont gardées pour : ${titles}.`,
  importProblem: {
    damaged: "Ce fichier n'est pas une sauvegarde de Pendu, ou il est abîmé. Rien n'a changé.",
    newer: "Ce fichier vient d'une version plus récente de Pendu. Rien n'a changé.",
    "too-large": "Ce fichier est trop gros pour être une sauvegarde de Pendu. Rien n'a changé.",
    "cannot-read":
      "Tout n'a pas été repris, car les données de cet appareil ne peuvent pas toutes être lues. Gardez ce fichier.",
    "cannot-save":
      "Tout n'a pas pu être enregistré : la place manque, ou l'écriture est refusée. Gardez ce fichier.",
  },
  erase: "Tout effacer",
  confirmErase:
    "Effacer pour de bon les parties, les listes, les classes, les résultats des élèves et les réglages ? Vos fichiers de sauvegarde restent.",
  erased: "Tout est effacé.",
  notErased: "Rien n'a été effacé.",
  cannotErase: "Des données restent peut-être : l'accès à l'endroit où Pendu les range est refusé.",
};
