import type { Translations } from "./grammar.js";

/** What the terminal says about the way it read a file. */
const fr = {
  sheetTaken: (name: string, all: string): string =>
    `Feuille lue : ${name}. Pour en changer, utilisez --sheet : ${all}.`,
  columnsTaken: (words: string, clues: string): string => `Mots : ${words}. Indices : ${clues}.`,
  noClues: "aucun",
  way: (flag: string, meaning: string, sample: string): string => `${flag}, ${meaning} : ${sample}…`,
  seeSkipped: "« pendu words --list FICHIER » en donne le détail",
  severalForms: "Des lignes donnent plusieurs formes d'un mot : --first-form ne garde que la première.",
  chooseEncoding: "Des accents sont illisibles : essayez --encoding macintosh ou --encoding cp850.",
  takeDoubtful: "Les lignes douteuses ne sont pas jouées : --doubtful les prend toutes.",
};

const en: typeof fr = {
  sheetTaken: (name, all) => `Sheet read: ${name}. To change it, use --sheet: ${all}.`,
  columnsTaken: (words, clues) => `Words: ${words}. Clues: ${clues}.`,
  noClues: "none",
  way: (flag, meaning, sample) => `${flag}, ${meaning}: ${sample}…`,
  seeSkipped: '"pendu words --list FILE" gives the details',
  severalForms: "Some rows give several forms of a word: --first-form keeps only the first.",
  chooseEncoding: "Some accents are unreadable: try --encoding macintosh or --encoding cp850.",
  takeDoubtful: "Doubtful rows are not played: --doubtful takes them all.",
};

export const LIST_TERMINAL_TEXT: Translations<typeof fr> = { fr, en };
