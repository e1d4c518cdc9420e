import { type Mark, verdictOf } from "../classroom/result.js";
import type { Language } from "../core/language.js";
import type { Aid } from "../core/lesson.js";
import { GAME_TEXT } from "./game.js";
import { countEn, countFr, type Translations } from "./grammar.js";

/** What the page says to a pupil before and after a lesson. */
const fr = {
  underWay: (place: number, total: number): string => `Cette leçon en est au mot ${place} sur ${total}.`,
  pupilUnderWay: (name: string, place: number, total: number): string =>
    `${name} en est au mot ${place} sur ${total}.`,
  pupilFinished: (name: string): string => `${name} a terminé cette leçon.`,
  finished: "Cette leçon a été jouée jusqu'au bout.",
  resume: "Reprendre",
  seeResult: "Voir le résultat",
  name: "Votre prénom",
  nameHelp: "Si un camarade a le même prénom, ajoutez l'initiale de votre nom.",
  nameMissing: "Écrivez d'abord votre prénom.",
  start: "Commencer",
  nextPupil: "Élève suivant",
  tapName: "Touchez votre prénom.",
  nameNotHere: "Mon prénom n'y est pas",
  notMe: (name: string): string => `Je ne suis pas ${name}`,
  cheers: { all: "Sans faute", most: "Bravo", some: "Bel effort" },
  cheer: (word: string, name?: string): string => (name ? `${word}, ${name} !` : `${word} !`),
  knownCount: (count: number, total: number): string =>
    `${countFr(count, "mot écrit", "mots écrits")} sans erreur sur ${total}`,
  foundCount: (count: number): string => `${countFr(count, "mot trouvé", "mots trouvés")} lettre à lettre`,
  youWrote: "Vous aviez écrit",
  letters: "Aa : forme des lettres",
  known: "su",
  found: "trouvé",
  missed: "manqué",
  givenUp: "abandonné",
  aids: { picture: "image", clue: "indice", spokenWord: "mot écouté" } satisfies Record<Aid, string>,
  nudge: "coup de pouce",
  handIn: "Rendre le résultat",
  handInUnfinished: "Rendre sans finir",
  unfinished: (done: number, left: number): string =>
    `La leçon n'est pas finie : ${countFr(done, "mot")} sur ${done + left}. Si vous la terminez, rendez le nouveau résultat : il remplacera celui-ci.`,
  backToSummary: "Retour au bilan",
  backToLesson: "Retour à la leçon",
  kept: "Ce résultat reste sur cet appareil, même si un autre élève joue.",
  notKept: "Cet appareil n'a pas pu enregistrer le résultat : rendez-le avant de fermer la page.",
  codePlace: (place: number, total: number): string => `Code ${place} sur ${total}`,
  nextCode: "Code suivant",
  tooLongForCode: "Trop de mots pour un code QR : utilisez le fichier.",
  handInHelp: "Envoyez le lien ou le fichier à votre professeur, ou montrez-lui le code.",
  handInCodeHelp: "Envoyez le fichier ou le lien à votre professeur, qui l'ajoutera dans « Mes listes ».",
  resultLink: "Lien du résultat",
  copyLink: "Copier le lien",
  saveFile: "Enregistrer le fichier",
  qrCode: "Code QR du résultat",
  fileHelp: "Pour le professeur : déposez ce fichier dans « Mes listes », ou collez-y ce lien.",
  tooLarge: "Cette leçon est trop longue pour être rendue : montrez cet écran à votre professeur.",
};

const en: typeof fr = {
  underWay: (place, total) => `This lesson is at word ${place} of ${total}.`,
  pupilUnderWay: (name, place, total) => `${name} is at word ${place} of ${total}.`,
  pupilFinished: (name) => `${name} has finished this lesson.`,
  finished: "This lesson was played to the end.",
  resume: "Resume",
  seeResult: "See the result",
  name: "Your first name",
  nameHelp: "If a classmate has the same first name, add the initial of your last name.",
  nameMissing: "Type your first name to begin.",
  start: "Start",
  nextPupil: "Next student",
  tapName: "Tap your first name.",
  nameNotHere: "My name is not here",
  notMe: (name) => `I am not ${name}`,
  cheers: { all: "Perfect", most: "Well done", some: "Good try" },
  cheer: (word, name) => (name ? `${word}, ${name}!` : `${word}!`),
  knownCount: (count, total) => `${count} of ${countEn(total, "word")} written right`,
  foundCount: (count) => `${countEn(count, "word")} found letter by letter`,
  youWrote: "You wrote",
  letters: "Aa: letter style",
  known: "known",
  found: "found",
  missed: "missed",
  givenUp: "given up",
  aids: { picture: "picture", clue: "clue", spokenWord: "word heard" },
  nudge: "nudge",
  handIn: "Hand in the result",
  handInUnfinished: "Hand in unfinished",
  unfinished: (done, left) =>
    `The lesson is not finished: ${done} of ${countEn(done + left, "word")}. If you finish it, hand in the new result: it will replace this one.`,
  backToSummary: "Back to the summary",
  backToLesson: "Back to the lesson",
  kept: "This result stays on this device, even if another student plays.",
  notKept: "This device could not save the result: hand it in before closing the page.",
  codePlace: (place, total) => `Code ${place} of ${total}`,
  nextCode: "Next code",
  tooLongForCode: "Too many words for a QR code: use the file.",
  handInHelp: "Send the link or the file to your teacher, or show them the code.",
  handInCodeHelp: 'Send the file or the link to your teacher, who will add it in "My lists".',
  resultLink: "Link to the result",
  copyLink: "Copy the link",
  saveFile: "Save the file",
  qrCode: "QR code of the result",
  fileHelp: 'For the teacher: drop this file on "My lists", or paste this link there.',
  tooLarge: "This lesson is too long to hand in: show this screen to your teacher.",
};

export const PUPIL_TEXT: Translations<typeof fr> = { fr, en };

/** « trouvé, 2 erreurs, indice ». */
export function describeMark(mark: Mark, language: Language): string {
  const { found, known, misses, asked = [], helped } = mark;
  const text = PUPIL_TEXT[language];
  const help = [...asked.map((aid) => text.aids[aid]), ...(helped ? [text.nudge] : [])];
  const outcome = [text[verdictOf(mark)], ...(known ? [] : [GAME_TEXT[language].misses(misses)])];
  return [...(found || misses > 0 ? outcome : [text.givenUp]), ...help].join(", ");
}
