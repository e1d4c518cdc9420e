import type { Translations } from "./grammar.js";

/** A lesson inside Moodle or another learning platform. */
const fr = {
  setUp:
    "Dans les paramètres de l'activité Moodle, mettez « Évaluation des tentatives » sur « Première tentative », et désactivez le mode prévisualisation, qui montre les mots à l'avance.",
  recorded: (score: number): string => `Votre note, ${score} sur 100, est enregistrée sur la plateforme.`,
  sending: "Envoi de la note…",
  failed: "La plateforme n'a pas encore reçu votre note. Gardez cette page ouverte : Pendu réessaie.",
  unavailable: "La note ne peut pas être enregistrée sur la plateforme. Vous pouvez jouer quand même.",
  unmarked: "La plateforme a ouvert la leçon en aperçu ou en relecture : cette partie n'est pas notée.",
  practice: "Vous rejouez pour vous entraîner : la note ne change plus.",
};

const en: typeof fr = {
  setUp:
    'In the Moodle activity\'s settings, set "Attempts grading" to "First attempt", and disable preview mode, which shows the words in advance.',
  recorded: (score) => `Your grade, ${score} out of 100, is recorded on the platform.`,
  sending: "Sending the grade…",
  failed: "The platform does not have your grade yet. Keep this page open: Pendu is trying again.",
  unavailable: "The grade cannot be recorded on the platform. You can still play.",
  unmarked: "The platform opened this lesson as a preview or a review: this game is not graded.",
  practice: "You are playing again for practice: the grade no longer changes.",
};

export const PLATFORM_TEXT: Translations<typeof fr> = { fr, en };
