import type { ColumnRole } from "../../lists/choices.js";
import { countFr } from "../grammar.js";

/** What the page says about the way it read a file. */
export const fr = {
  reading: "Lecture…",
  unreadable: "Ce fichier n'a pas pu être lu.",
  isBackup:
    "Ce fichier est une sauvegarde : ouvrez-le avec « Restaurer une sauvegarde », dans « Mes listes ».",
  oneFile:
    "Déposez un seul fichier à la fois. Pour les réunir, ouvrez la liste du premier et déposez-y les autres.",
  unusedCount: (count: number): string => countFr(count, "colonne ignorée", "colonnes ignorées"),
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
