import type { fr } from "../fr/terminal-lists.js";

export const en: typeof fr = {
  sheetTaken: (name, all) => `Sheet read: ${name}. To change it, use --sheet: ${all}.`,
  columnsTaken: (words, clues) => `Words: ${words}. Clues: ${clues}.`,
  noClues: "none",
  way: (flag, meaning, sample) => `With ${flag} (${meaning}): "${sample}…".`,
  seeSkipped: '"pendu words --list FILE" gives the details',
  severalForms: "Some rows give several forms of a word: --first-form keeps only the first.",
  chooseEncoding: "Some accents are unreadable: try --encoding macintosh or --encoding cp850.",
  takeDoubtful: "Doubtful rows are not played: --doubtful takes them all.",
};
