import type { Language } from "../core/language.js";
import type { Aid } from "../core/lesson.js";
import type { Mark } from "../storage/attempt.js";
import { GAME_TEXT } from "./game.js";
import type { Translations } from "./grammar.js";

/** What the page says to a pupil before and after a lesson. */
const fr = {
  underWay: (place: number, total: number): string => `Cette leçon en est au mot ${place} sur ${total}.`,
  pupilUnderWay: (name: string, place: number, total: number): string =>
    `${name} en est au mot ${place} sur ${total}.`,
  pupilFinished: (name: string): string => `${name} a terminé cette leçon.`,
  resume: "Reprendre",
  seeResult: "Voir le résultat",
  name: "Votre prénom",
  nameHelp: "Si un camarade a le même prénom, ajoutez l'initiale de votre nom.",
  nameMissing: "Écrivez d'abord votre prénom.",
  start: "Commencer",
  nextPupil: "Élève suivant",
  confirmNextPupil: (name: string): string => `${name} n'a pas terminé. Effacer sa partie ?`,
  confirmNotHandedIn: "Ce résultat sera effacé de cet appareil. A-t-il bien été rendu ?",
  found: "trouvé",
  missed: "manqué",
  givenUp: "abandonné",
  aids: { picture: "image", clue: "indice", spokenWord: "mot écouté" } satisfies Record<Aid, string>,
  nudge: "coup de pouce",
  handIn: "Rendre le résultat",
  handInHelp: "Envoyez le lien ou le fichier à votre professeur, ou montrez-lui le code.",
  handInCodeHelp: "Envoyez le fichier ou le lien à votre professeur, qui l'ajoutera dans « Mes listes ».",
  filed: "Le résultat est enregistré sur cet appareil : il n'y a rien à rendre.",
  resultLink: "Lien du résultat",
  copyLink: "Copier le lien",
  saveFile: "Enregistrer le fichier",
  qrCode: "Code QR du résultat",
  fileHelp: "Pour le professeur : déposez ce fichier dans « Mes listes », ou collez-y ce lien.",
  tooLarge: "Cette leçon est trop longue pour être rendue : montrez cet écran à votre professeur.",
  recorded: "La note est enregistrée sur la plateforme.",
  notRecorded: "La note n'a pas été enregistrée sur la plateforme. Vous pouvez jouer quand même.",
  practice: "Vous rejouez pour vous entraîner : la note ne change plus.",
};

const en: typeof fr = {
  underWay: (place, total) => `This lesson is at word ${place} of ${total}.`,
  pupilUnderWay: (name, place, total) => `${name} is at word ${place} of ${total}.`,
  pupilFinished: (name) => `${name} has finished this lesson.`,
  resume: "Resume",
  seeResult: "See the result",
  name: "Your first name",
  nameHelp: "If a classmate has the same first name, add the initial of your last name.",
  nameMissing: "Type your first name to begin.",
  start: "Start",
  nextPupil: "Next student",
  confirmNextPupil: (name) => `${name} has not finished. Erase their game?`,
  confirmNotHandedIn: "This result will be erased from this device. Has it been handed in?",
  found: "found",
  missed: "missed",
  givenUp: "given up",
  aids: { picture: "picture", clue: "clue", spokenWord: "word heard" },
  nudge: "nudge",
  handIn: "Hand in the result",
  handInHelp: "Send the link or the file to your teacher, or show them the code.",
  handInCodeHelp: 'Send the file or the link to your teacher, who will add it in "My lists".',
  filed: "The result is saved on this device: there is nothing to hand in.",
  resultLink: "Link to the result",
  copyLink: "Copy the link",
  saveFile: "Save the file",
  qrCode: "QR code of the result",
  fileHelp: 'For the teacher: drop this file on "My lists", or paste this link there.',
  tooLarge: "This lesson is too long to hand in: show this screen to your teacher.",
  recorded: "The grade is recorded on the platform.",
  notRecorded: "The grade was not recorded on the platform. You can still play.",
  practice: "You are playing again for practice: the grade no longer changes.",
};

export const PUPIL_TEXT: Translations<typeof fr> = { fr, en };

/** « trouvé, 2 erreurs, indice ». */
export function describeMark({ found, misses, asked = [], helped }: Mark, language: Language): string {
  const text = PUPIL_TEXT[language];
  const help = [...asked.map((aid) => text.aids[aid]), ...(helped ? [text.nudge] : [])];
  const outcome = [found ? text.found : text.missed, GAME_TEXT[language].misses(misses)];
  return [...(found || misses > 0 ? outcome : [text.givenUp]), ...help].join(", ");
}
