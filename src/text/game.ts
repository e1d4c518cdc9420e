import type { InvalidReason } from "../core/guess.js";
import { MAX_WORD_LENGTH, type WordProblem } from "../core/word.js";
import type { Notice } from "../storage/vault.js";
import type { Level } from "../words/files.js";
import { afterFr, countEn, countFr, type Translations } from "./grammar.js";

/** What both front ends say about a game. */
const fr = {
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
  } as Record<InvalidReason, (letters: string[], total: number) => string>,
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
    "cannot-save": "Impossible d'enregistrer ici : le jeu continue, mais rien ne sera conservé.",
    damaged: "Des données abîmées ont été mises de côté. Tout ce qui était lisible est conservé.",
    newer: "Des données viennent d'une version plus récente de Pendu : elles restent intactes.",
  } satisfies Record<Notice, string>,
};

const en: typeof fr = {
  hit: (letter, count) => `Yes, ${letter} appears ${count === 1 ? "once" : `${count} times`}.`,
  miss: (letter) => `No, there is no ${letter}.`,
  wordHit: "Yes, that is the word.",
  wordMiss: (word) => `No, it is not ${word}.`,
  repeat: (guess) => `You have already tried ${guess}.`,
  invalid: {
    "not-a-letter": () => "That is not a letter.",
    ligature: (letters) => `That character counts as two letters: try ${letters.join(" or ")}.`,
    "wrong-length": (_, total) => `Try a single letter, or a word of ${countEn(total, "letter")}.`,
    "game-over": () => "The game is over.",
  },
  livesLeft: (lives) => `${countEn(lives, "life", "lives")} left`,
  misses: (misses) => countEn(misses, "miss", "misses"),
  progress: (found, total) => `${found} of ${countEn(total, "letter")}`,
  congratulations: (misses) =>
    `Congratulations, you found it ${misses === 0 ? "without a miss" : `with ${countEn(misses, "miss", "misses")}`}!`,
  victory: "You win!",
  defeat: "You lose!",
  nearlyFound: (left) => `You were only ${countEn(left, "letter")} short!`,
  nextTime: "You'll get the next one!",
  wordWas: (word) => `The word was ${word}.`,
  score: (points) => `Score: ${countEn(points, "point")}`,
  finalScore: (points) => `Final score: ${countEn(points, "point")}`,
  place: (place, total) => `word ${place} of ${total}`,
  lessonResult: (found, total) => `${found} of ${countEn(total, "word")} found`,
  missedWords: "Words missed",
  labelled: (label, value) => `${label}: ${value}`,
  theme: "Theme",
  clue: "Clue",
  noClue: "There is no clue for this word.",
  partOfSpeech: {
    noun: "It is a noun.",
    verb: "It is a verb.",
    adjective: "It is an adjective.",
    adverb: "It is an adverb.",
    interjection: "It is an interjection.",
    numeral: "It is a number.",
    preposition: "It is a preposition.",
    conjunction: "It is a conjunction.",
    pronoun: "It is a pronoun.",
    determiner: "It is a determiner.",
  },
  levels: { first: "First words", easy: "Easy", medium: "Medium", hard: "Hard", dictionary: "Dictionary" },
  spoken: { _: "blank", " ": "space", "-": "hyphen", "'": "apostrophe", "’": "apostrophe" },
  tried: "Letters tried",
  wrong: "Misses",
  none: "none",
  unbeatable: "God is unbeatable, and can prove it.",
  daily: "Daily word",
  withClue: "with the clue",
  withNudge: "with a nudge",
  dailyWaits: "Today's word is waiting for you.",
  dailyDone: "A new word awaits you tomorrow.",
  wordProblem: {
    "no-letter": "it has no letter",
    "too-long": `it is longer than ${MAX_WORD_LENGTH} characters`,
    "control-character": "it contains a control character",
  },
  badWord: (reason) => `This word cannot be played: ${reason}.`,
  notice: {
    "cannot-save": "Saving is not possible here: the game goes on, but nothing will be kept.",
    damaged: "Some damaged data was set aside. Everything readable has been kept.",
    newer: "Some data comes from a newer version of Pendu: it is left untouched.",
  },
};

export const GAME_TEXT: Translations<typeof fr> = { fr, en };
