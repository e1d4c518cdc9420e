import { MAX_WORD_LENGTH } from "../core/word.js";
import type { SkipReason } from "../lists/entries.js";
import type { FileProblem } from "../lists/sheet.js";
import { countEn, countFr, type Translations } from "./grammar.js";

/** What both front ends say about a user's file. */
const fr = {
  fileProblem: {
    empty: "Ce fichier est vide.",
    "too-large": "Ce fichier dépasse 50 Mo, tel quel ou une fois décompressé.",
    "too-many-entries": "Ce fichier dépasse 1 000 000 d'entrées.",
    pdf: "C'est un PDF : copiez-en les mots, puis collez-les dans la page ou dans un fichier texte.",
    "word-document":
      "C'est un document de traitement de texte : copiez-en les mots ou le tableau, puis collez-les dans la page ou dans un fichier texte.",
    "old-excel":
      "C'est un ancien fichier Excel ou Word : enregistrez-le en .xlsx ou en .csv, ou copiez-collez ses mots.",
    image: "C'est une image : tapez les mots, un par ligne, dans la page ou dans un fichier texte.",
    binary: "Ce fichier n'est pas une liste de mots : utilisez du texte, un .csv, un .xlsx ou un .ods.",
    damaged: "Ce fichier est abîmé : enregistrez-le de nouveau, ou copiez-collez ses mots.",
    "unknown-xml": "Ce fichier XML n'est ni un fichier KVTML ni un glossaire Moodle.",
  } satisfies Record<FileProblem, string>,
  skipReason: {
    "no-letter": "aucune lettre",
    "too-long": `plus de ${MAX_WORD_LENGTH} caractères`,
    "control-character": "caractère de contrôle",
    duplicate: "doublon",
    empty: "pas de mot",
    heading: "titre ou en-tête",
  } satisfies Record<SkipReason, string>,
  skippedLine: (line: number, text: string, reason: string): string =>
    `Ligne ${line} : « ${text} » (${reason})`,
  skippedCount: (count: number): string => countFr(count, "ligne écartée", "lignes écartées"),
  noWord: "Cette liste ne contient aucun mot jouable.",
  column: (number: number): string => `colonne ${number}`,
  sheet: "Feuille",
  words: "Mots",
  clues: "Indices",
  noClues: "aucun",
  ambiguous: "Plusieurs colonnes pourraient contenir les mots à deviner.",
};

const en: typeof fr = {
  fileProblem: {
    empty: "This file is empty.",
    "too-large": "This file is larger than 50 MB, as it is or once unzipped.",
    "too-many-entries": "This file has more than 1,000,000 entries.",
    pdf: "This is a PDF: copy its words, then paste them into the page or into a text file.",
    "word-document":
      "This is a word-processor document: copy its words or table, then paste them into the page or into a text file.",
    "old-excel": "This is an old Excel or Word file: save it as .xlsx or .csv, or copy and paste its words.",
    image: "This is an image: type the words, one per line, into the page or into a text file.",
    binary: "This file is not a word list: use text, .csv, .xlsx or .ods.",
    damaged: "This file is damaged: save it again, or copy and paste its words.",
    "unknown-xml": "This XML file is neither KVTML nor a Moodle glossary.",
  },
  skipReason: {
    "no-letter": "no letter",
    "too-long": `more than ${MAX_WORD_LENGTH} characters`,
    "control-character": "control character",
    duplicate: "duplicate",
    empty: "no word",
    heading: "title or header",
  },
  skippedLine: (line, text, reason) => `Line ${line}: "${text}" (${reason})`,
  skippedCount: (count) => `${countEn(count, "row")} set aside`,
  noWord: "This list has no playable word.",
  column: (number) => `column ${number}`,
  sheet: "Sheet",
  words: "Words",
  clues: "Clues",
  noClues: "none",
  ambiguous: "Several columns could hold the words to guess.",
};

export const LIST_TEXT: Translations<typeof fr> = { fr, en };
