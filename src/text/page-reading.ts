import type { ColumnRole } from "../lists/layout/columns.js";
import type { Translations } from "./grammar.js";

/** Those that the page offers. The terminal takes any name that iconv-lite knows. */
export const ENCODINGS = ["macintosh", "cp850", "windows-1252", "utf-8", "utf-16"] as const;

/** What the page says about the way it read a file. */
const fr = {
  reading: "Lecture…",
  unreadable: "Ce fichier n'a pas pu être lu.",
  isBackup:
    "Ce fichier est une sauvegarde : ouvrez-le avec « Restaurer une sauvegarde », dans « Mes listes ».",
  oneFile:
    "Déposez un seul fichier à la fois. Pour les réunir, ouvrez la liste du premier et déposez-y les autres.",
  headings: "Titres et en-têtes",
  notes: "Notes entre parenthèses, qui ne sont pas jouées",
  keepsCorrections: "Vos corrections restent si vous changez la lecture.",
  whichColumn: "Quelle colonne contient les mots ?",
  whichLayout: "Comment cette liste est-elle disposée ?",
  whichEncoding: "D'où vient ce fichier ?",
  undecoded: "Certains accents sont illisibles. Choisissez la lecture où les mots sont bien écrits.",
  understood: "Ce qui a été lu",
  roleOf: (column: number): string => `Rôle de la colonne ${column}`,
  roles: {
    word: "Mots",
    clue: "Indices",
    group: "Groupes",
    picture: "Images",
    ticked: "À jouer",
  } satisfies Record<ColumnRole, string>,
  ignored: "Ignorée",
  swap: "Échanger mots et indices",
  automatic: "Automatique",
  found: (what: string): string => `Auto : ${what}`,
  separator: "Séparateur",
  separators: new Map([
    [";", "point-virgule"],
    [",", "virgule"],
    ["\t", "tabulation"],
    [":", "deux-points"],
    [" - ", "tiret"],
    [" ", "espace"],
    ["  ", "plusieurs espaces"],
  ]),
  otherSeparator: "autre…",
  encoding: "Encodage",
  encodings: {
    macintosh: "Ancien Mac (Mac Roman)",
    cp850: "DOS (CP850)",
    "windows-1252": "Windows (1252)",
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
  },
  header: "En-tête",
  noHeader: "aucun",
  line: (line: number): string => `ligne ${line}`,
  layout: "Disposition",
  firstForm: "Ne garder que la première forme (« l'acteur, l'actrice »)",
  reread: "Relire le fichier",
  noWordThisWay: "Lu ainsi, le fichier ne donne aucun mot : la liste reste comme elle était.",
};

const en: typeof fr = {
  reading: "Reading…",
  unreadable: "This file could not be read.",
  isBackup: 'This file is a backup: open it with "Restore a backup", in "My lists".',
  oneFile: "Drop one file at a time. To join them, open the list of the first and drop the others on it.",
  headings: "Titles and headers",
  notes: "Notes in brackets, which are not played",
  keepsCorrections: "Your corrections stay if you change the reading.",
  whichColumn: "Which column holds the words?",
  whichLayout: "How is this list laid out?",
  whichEncoding: "Where does this file come from?",
  undecoded: "Some accents are unreadable. Choose the reading in which the words are well spelled.",
  understood: "What was read",
  roleOf: (column) => `Role of column ${column}`,
  roles: { word: "Words", clue: "Clues", group: "Groups", picture: "Pictures", ticked: "To play" },
  ignored: "Ignored",
  swap: "Swap words and clues",
  automatic: "Automatic",
  found: (what) => `Auto: ${what}`,
  separator: "Separator",
  separators: new Map([
    [";", "semicolon"],
    [",", "comma"],
    ["\t", "tab"],
    [":", "colon"],
    [" - ", "dash"],
    [" ", "space"],
    ["  ", "several spaces"],
  ]),
  otherSeparator: "other…",
  encoding: "Encoding",
  encodings: { ...fr.encodings, macintosh: "Old Mac (Mac Roman)" },
  header: "Header",
  noHeader: "none",
  line: (line) => `line ${line}`,
  layout: "Layout",
  firstForm: 'Keep only the first form ("actor, actress")',
  reread: "Read the file again",
  noWordThisWay: "Read this way, the file gives no word: the list stays as it was.",
};

export const READING_TEXT: Translations<typeof fr> = { fr, en };
