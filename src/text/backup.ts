import { countEn, countFr, type Translations } from "./grammar.js";

/** Exporting, importing and erasing, on the page and in the terminal. */
const fr = {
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

const en: typeof fr = {
  title: "Backup",
  mayBeErased: "Everything stays in this browser, which may erase it. Keep a copy.",
  holdsNames: "If you have students, the backup holds their names and results: do not share it.",
  export: "Export a backup",
  exported: "Backup downloaded.",
  exportProblem: {
    unreadable:
      "Nothing was exported: the browser will not let everything be read. Allow cookies for this page, or restart it.",
    newer: "Nothing was exported: some data comes from a newer version of Pendu. Export it from that one.",
    "too-large": "Nothing was exported: past 200 MB, a backup could not be read again.",
  },
  keepFile: "Back up automatically",
  fileName: (day) => `pendu-since-${day}.json`,
  file: {
    updating: (name) => `Backing up to "${name}"…`,
    current: (name) => `The backup "${name}" is up to date, and will stay so by itself.`,
    paused: (name) => `The browser needs your permission to keep "${name}" up to date.`,
    failed: (name) => `The backup "${name}" could not be updated.`,
    spared: (name) =>
      `"${name}" may hold data that is missing here, so Pendu no longer writes to it. Restore that backup, then choose another file.`,
  },
  resume: "Resume the backup",
  otherFile: "Choose another file",
  stop: "Stop updating it",
  import: "Restore a backup",
  elsewhere: "Did you already have lists?",
  comeBack: "They are still in the browser where you made them. Export a backup there, then restore it here.",
  moved:
    "If you moved or renamed this file, or downloaded it again, Firefox keeps them at the old place: put the file back there, under the same name (pendu.html), and they will return.",
  parts: {
    lists: (count) => countEn(count, "list"),
    classes: (count) => countEn(count, "class", "classes"),
    results: (count) => countEn(count, "result"),
    outbox: (count) => countEn(count, "result to hand in", "results to hand in"),
    settings: (count) => countEn(count, "setting"),
    history: (count) => countEn(count, "game"),
  },
  taken: (parts) => `Pendu restored ${parts}.`,
  nothingNew: "This backup has nothing new.",
  left: (parts) => `Already on this device: ${parts}.`,
  settingsLeft: (count) => `${countEn(count, "setting keeps", "settings keep")} the value chosen here.`,
  keptTwice: (titles) => `Both versions are kept of: ${titles}.`,
  importProblem: {
    damaged: "This file is not a Pendu backup, or it is damaged. Nothing has changed.",
    newer: "This file comes from a newer version of Pendu. Nothing has changed.",
    "too-large": "This file is too large to be a Pendu backup. Nothing has changed.",
    "cannot-read":
      "Not everything was restored, as some of this device's data cannot be read. Keep this file.",
    "cannot-save": "Not everything could be saved: there is no room, or writing is refused. Keep this file.",
  },
  erase: "Erase everything",
  confirmErase:
    "Erase all games, lists, classes, students' results and settings for good? Your backup files stay.",
  erased: "Everything has been erased.",
  notErased: "Nothing was erased.",
  cannotErase: "Some data may remain: access to where Pendu keeps it is refused.",
};

export const BACKUP_TEXT: Translations<typeof fr> = { fr, en };
