/** What the terminal says about the way it read a file. */
export const fr = {
  sheetTaken: (name: string, all: string): string =>
    `Feuille lue : ${name}. Pour en changer, utilisez --sheet : ${all}.`,
  columnsTaken: (words: string, clues: string): string => `Mots : ${words}. Indices : ${clues}.`,
  noClues: "aucun",
  way: (flag: string, meaning: string, sample: string): string =>
    `Avec ${flag} (${meaning}) : « ${sample}… ».`,
  seeSkipped: "« pendu words --list FICHIER » en donne le détail",
  severalForms: "Des lignes donnent plusieurs formes d'un mot : --first-form ne garde que la première.",
  chooseEncoding: "Des accents sont illisibles : essayez --encoding macintosh ou --encoding cp850.",
  takeDoubtful: "Les lignes douteuses ne sont pas jouées : --doubtful les prend toutes.",
};
