export const fr = {
  print: "Imprimer une fiche",
  printNow: "Imprimer",
  preview: "Aperçu de la fiche",
  about: "Les mots à apprendre se replient le long des pointillés. Le corrigé est sur une page à part.",
  noCode: "Cette liste est trop longue pour un QR code : la fiche n'en aura pas.",
  sheet: {
    language: "fr",
    name: "Prénom :",
    date: "Date :",
    instructions:
      "Je lis les mots, puis je plie la feuille pour les cacher. J'écris une lettre par case, puis le mot entier sur la ligne.",
    toLearn: "Mots à apprendre",
    fold: "← Je plie ici.",
    play: "Pour jouer avec ces mots",
    answerKey: (title: string): string => `Corrigé · ${title}`,
  },
};
