/** A lesson inside Moodle or another learning platform. */
export const fr = {
  setUp:
    "Dans les paramètres de l'activité Moodle, mettez « Évaluation des tentatives » sur « Première tentative », et désactivez le mode prévisualisation, qui montre les mots à l'avance.",
  recorded: (score: number): string => `Votre note, ${score} sur 100, est enregistrée sur la plateforme.`,
  sending: "Envoi de la note…",
  failed: "La plateforme n'a pas encore reçu votre note. Gardez cette page ouverte : Pendu réessaie.",
  unavailable: "La note ne peut pas être enregistrée sur la plateforme. Vous pouvez jouer quand même.",
  unmarked: "La plateforme a ouvert la leçon en aperçu ou en relecture : cette partie n'est pas notée.",
  practice: "Vous rejouez pour vous entraîner : la note ne change plus.",
};
