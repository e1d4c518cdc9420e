import { MAX_WORD_LENGTH } from "../core/word.js";
import type { Doubt } from "../lists/doubts.js";
import type { SkipReason } from "../lists/entries.js";
import type { FileProblem } from "../lists/limits.js";
import type { ListLayout } from "../lists/sheet.js";
import { countEn, countFr, type Translations } from "./grammar.js";

/** What both front ends say about a user's file. */
const fr = {
  fileProblem: {
    empty: "Ce fichier est vide.",
    "too-large": "Ce fichier dépasse 50 Mo.",
    "too-large-unzipped": "Ce fichier dépasse 50 Mo une fois décompressé.",
    "too-much-text": "Ce fichier dépasse 50 Mo de texte, en comptant les cellules répétées.",
    "too-many-cells": "Ce fichier dépasse 10 000 000 de cellules.",
    "too-many-columns": "Ce fichier dépasse 16 384 colonnes.",
    "too-many-files": "Cette archive contient plus de 10 000 fichiers.",
    "too-deep": "Ce fichier dépasse 100 niveaux d'imbrication.",
    "damaged-json": "Ce JSON est mal formé : vérifiez ses virgules, ses guillemets et ses crochets.",
    "unknown-encoding": "Cet encodage est inconnu : essayez utf-8, windows-1252, macintosh ou cp850.",
    "too-many-entries": "Ce fichier dépasse 1 000 000 d'entrées.",
    pdf: "C'est un PDF : copiez-en les mots, puis collez-les dans la page ou dans un fichier texte.",
    "word-document":
      "C'est un document .doc ou .rtf : enregistrez-le en .docx ou en .odt, ou copiez-collez ses mots.",
    "old-excel":
      "C'est un ancien fichier Excel ou Word : enregistrez-le en .xlsx ou en .csv, ou copiez-collez ses mots.",
    "anki-package":
      "C'est un paquet Anki : dans Anki, choisissez « Exporter », puis « Notes en texte brut (.txt) ».",
    image: "C'est une image : tapez les mots, un par ligne, dans la page ou dans un fichier texte.",
    binary:
      "Ce fichier n'est pas une liste de mots : utilisez du texte, un tableur (.csv, .xlsx, .ods) ou un document (.docx, .odt).",
    damaged: "Ce fichier est abîmé : enregistrez-le de nouveau, ou copiez-collez ses mots.",
    "unknown-xml": "Ce fichier XML n'est ni un fichier KVTML ni un glossaire Moodle.",
  } satisfies Record<FileProblem, string>,
  skipReason: {
    "no-letter": "aucune lettre",
    "too-long": `plus de ${MAX_WORD_LENGTH} caractères`,
    "control-character": "caractère de contrôle",
    duplicate: "doublon",
    empty: "pas de mot",
    heading: "titre, en-tête ou total",
    hidden: "ligne masquée",
    unticked: "décoché",
    encoding: "caractère illisible dans cet encodage",
    margin: "lien, réglage ou texte en marge",
    doubtful: "à vérifier",
  } satisfies Record<SkipReason, string>,
  doubt: {
    sentence: "on dirait une phrase ou une consigne",
    label: "on dirait un titre ou une légende",
    markup: "contient des signes de mise en forme",
    several: "on dirait plusieurs mots, ou un mot et son indice",
    letters: "contient une lettre d'une autre langue",
    garbled: "ses accents semblent mal lus",
    clue: "son indice l'épelle",
  } satisfies Record<Doubt, string>,
  withClue: (row: string, clue: string): string => `${row}, avec l'indice « ${clue} »`,
  noteDropped: "la note entre parenthèses n'est pas jouée",
  unused: (columns: string): string => `Non utilisé : ${columns}.`,
  layout: {
    rows: "un mot par ligne, avec ou sans indice",
    columns: "un groupe par colonne",
    groups: "un groupe par ligne, suivi de ses mots",
    words: "rien que des mots, plusieurs par ligne",
    pairs: "un mot, puis son indice à la ligne",
    cards: "des indices sur plusieurs lignes",
  } satisfies Record<ListLayout, string>,
  twoReadings: "Cette liste peut se lire de deux façons.",
  skippedLine: (line: number, text: string, reason: string): string =>
    `Ligne ${line} : « ${text} » (${reason})`,
  skippedCount: (count: number): string => countFr(count, "ligne écartée", "lignes écartées"),
  noWord: "Cette liste ne contient aucun mot jouable.",
  column: (number: number): string => `colonne ${number}`,
  ambiguous: "Plusieurs colonnes pourraient contenir les mots à deviner.",
};

const en: typeof fr = {
  fileProblem: {
    empty: "This file is empty.",
    "too-large": "This file is larger than 50 MB.",
    "too-large-unzipped": "This file is larger than 50 MB once unzipped.",
    "too-much-text": "This file has more than 50 MB of text, counting repeated cells.",
    "too-many-cells": "This file has more than 10,000,000 cells.",
    "too-many-columns": "This file has more than 16,384 columns.",
    "too-many-files": "This archive holds more than 10,000 files.",
    "too-deep": "This file is nested more than 100 levels deep.",
    "damaged-json": "This JSON is malformed: check its commas, quotes and brackets.",
    "unknown-encoding": "This encoding is unknown: try utf-8, windows-1252, macintosh or cp850.",
    "too-many-entries": "This file has more than 1,000,000 entries.",
    pdf: "This is a PDF: copy its words, then paste them into the page or into a text file.",
    "word-document":
      "This is a .doc or .rtf document: save it as .docx or .odt, or copy and paste its words.",
    "old-excel": "This is an old Excel or Word file: save it as .xlsx or .csv, or copy and paste its words.",
    "anki-package": 'This is an Anki package: in Anki, choose "Export", then "Notes in Plain Text (.txt)".',
    image: "This is an image: type the words, one per line, into the page or into a text file.",
    binary:
      "This file is not a word list: use text, a spreadsheet (.csv, .xlsx, .ods) or a document (.docx, .odt).",
    damaged: "This file is damaged: save it again, or copy and paste its words.",
    "unknown-xml": "This XML file is neither KVTML nor a Moodle glossary.",
  },
  skipReason: {
    "no-letter": "no letter",
    "too-long": `more than ${MAX_WORD_LENGTH} characters`,
    "control-character": "control character",
    duplicate: "duplicate",
    empty: "no word",
    heading: "title, header or total",
    hidden: "hidden row",
    unticked: "unticked",
    encoding: "unreadable character in this encoding",
    margin: "link, setting or text in the margin",
    doubtful: "to be checked",
  },
  doubt: {
    sentence: "looks like a sentence or an instruction",
    label: "looks like a title or a label",
    markup: "holds formatting signs",
    several: "looks like several words, or a word and its clue",
    letters: "holds a letter of another language",
    garbled: "its accents seem misread",
    clue: "its clue spells it",
  },
  withClue: (row, clue) => `${row}, with the clue "${clue}"`,
  noteDropped: "the note in brackets is not played",
  unused: (columns) => `Not used: ${columns}.`,
  layout: {
    rows: "one word a line, with or without a clue",
    columns: "a group in each column",
    groups: "a group on each line, then its words",
    words: "nothing but words, several to a line",
    pairs: "a word, then its clue on the next line",
    cards: "clues that run over several lines",
  },
  twoReadings: "This list can be read in two ways.",
  skippedLine: (line, text, reason) => `Line ${line}: "${text}" (${reason})`,
  skippedCount: (count) => `${countEn(count, "row")} set aside`,
  noWord: "This list has no playable word.",
  column: (number) => `column ${number}`,
  ambiguous: "Several columns could hold the words to guess.",
};

export const LIST_TEXT: Translations<typeof fr> = { fr, en };
