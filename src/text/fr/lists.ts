import { MAX_WORD_LENGTH } from "../../core/word.js";
import type { Doubt } from "../../lists/doubts.js";
import type { SkipReason } from "../../lists/entries.js";
import type { FileProblem } from "../../lists/limits.js";
import type { ListLayout } from "../../lists/sheet.js";
import { countFr } from "../grammar.js";

/** What both front ends say about a user's file. */
export const fr = {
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
    "source-code": "C'est un programme : copiez seulement sa liste, d'un crochet à l'autre, ou ses mots.",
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
    "unknown-xml":
      "C'est une page web, ou du XML autre que KVTML ou un glossaire Moodle : ouvrez ce fichier, puis copiez-collez ses mots.",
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
