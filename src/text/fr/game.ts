import type { InvalidReason } from "../../core/guess.js";
import { MAX_WORD_LENGTH, type WordProblem } from "../../core/word.js";
import type { Notice } from "../../storage/vault.js";
import type { Level } from "../../words/files.js";
import { afterFr, countFr } from "../grammar.js";

/** What both front ends say about a game. */
export const fr = {
  hit: (letter: string, count: number): string =>
    `Oui, la lettre ${letter} apparaît ${count === 1 ? "une" : count} fois.`,
  miss: (letter: string): string => `Non, la lettre ${letter} n'y est pas.`,
  wordHit: "Oui, c'est bien le mot.",
  wordMiss: (word: string): string => `Non, ce n'est pas ${word}.`,
  repeat: (guess: string): string => `Vous avez déjà essayé ${guess}.`,
  invalid: {
    "not-a-letter": () => "Ce n'est pas une lettre.",
    ligature: (letters) => `Ce caractère compte pour deux lettres : essayez ${letters.join(" ou ")}.`,
    "wrong-length": (_, total) =>
      `Proposez une seule lettre, ou un mot ${afterFr("de", total, "une lettre")}.`,
    "game-over": () => "La partie est terminée.",
    "no-key": ([letter]) => `La lettre ${letter} n'est pas sur le clavier du jeu.`,
  } as Record<InvalidReason | "no-key", (letters: string[], total: number) => string>,
  writtenRight: "Oui, c'est bien écrit !",
  writtenWrong: "Ce n'est pas tout à fait cela. Cherchez le mot lettre par lettre.",
  notWritten: "Cherchez le mot lettre par lettre.",
  knownAtOnce: "Félicitations, vous savez écrire ce mot !",
  translation: "En français",
  wordsKnown: (known: number, total: number): string =>
    `${countFr(known, "mot su", "mots sus")} sur ${total}`,
  nothingDue: "Aucun mot à revoir aujourd'hui.",
  livesLeft: (lives: number): string => countFr(lives, "tentative restante", "tentatives restantes"),
  misses: (misses: number): string => countFr(misses, "erreur"),
  progress: (found: number, total: number): string => `${countFr(found, "lettre")} sur ${total}`,
  congratulations: (misses: number): string =>
    `Félicitations, vous avez trouvé ${misses === 0 ? "sans faire d'erreur" : `en faisant ${countFr(misses, "erreur")}`} !`,
  victory: "Victoire !",
  defeat: "Perdu !",
  nearlyFound: (left: number): string => `Il ne manquait ${afterFr("que", left, "une lettre")} !`,
  nextTime: "Ce sera pour la prochaine fois !",
  wordWas: (word: string): string => `Le mot était ${word}.`,
  score: (points: number): string => `Score : ${countFr(points, "point")}`,
  finalScore: (points: number): string => `Score final : ${countFr(points, "point")}`,
  place: (place: number, total: number): string => `mot ${place} sur ${total}`,
  lessonResult: (found: number, total: number): string =>
    `${countFr(found, "mot trouvé", "mots trouvés")} sur ${total}`,
  missedWords: "Mots manqués",
  labelled: (label: string, value: string): string => `${label} : ${value}`,
  theme: "Thème",
  clue: "Indice",
  noClue: "Il n'y a pas d'indice pour ce mot.",
  partOfSpeech: {
    noun: "C'est un nom.",
    verb: "C'est un verbe.",
    adjective: "C'est un adjectif.",
    adverb: "C'est un adverbe.",
    interjection: "C'est une interjection.",
    numeral: "C'est un nombre.",
    preposition: "C'est une préposition.",
    conjunction: "C'est une conjonction.",
    pronoun: "C'est un pronom.",
    determiner: "C'est un déterminant.",
  },
  levels: {
    first: "Premiers mots",
    easy: "Facile",
    medium: "Moyen",
    hard: "Difficile",
    dictionary: "Dictionnaire",
  } satisfies Record<Level, string>,
  spoken: { _: "blanc", " ": "espace", "-": "trait d'union", "'": "apostrophe", "’": "apostrophe" } as Record<
    string,
    string
  >,
  tried: "Lettres essayées",
  wrong: "Erreurs",
  none: "aucune",
  unbeatable: "Dieu est imbattable, et il en a la preuve.",
  daily: "Mot du jour",
  withClue: "avec l'indice",
  withNudge: "avec un coup de pouce",
  dailyWaits: "Le mot d'aujourd'hui vous attend.",
  dailyDone: "Un nouveau mot vous attend demain.",
  wordProblem: {
    "no-letter": "il ne contient aucune lettre",
    "too-long": `il dépasse ${MAX_WORD_LENGTH} caractères`,
    "control-character": "il contient un caractère de contrôle",
  } satisfies Record<WordProblem, string>,
  badWord: (reason: string): string => `Ce mot est injouable : ${reason}.`,
  notice: {
    "cannot-save":
      "Impossible d'enregistrer dans ce dossier : le jeu continue, et Pendu réessaiera à chaque coup.",
    damaged: "Des données abîmées ont été mises de côté. Tout ce qui était lisible est conservé.",
    newer: "Des données viennent d'une version plus récente de Pendu : elles restent intactes.",
  } satisfies Record<Notice, string>,
};
