const fr = {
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

const en: typeof fr = {
  print: "Print a worksheet",
  printNow: "Print",
  preview: "Preview of the worksheet",
  about: "The words to learn fold away along the dashed line. The answer key is on a page of its own.",
  noCode: "This list is too long for a QR code: the worksheet will have none.",
  sheet: {
    language: "en",
    name: "Name:",
    date: "Date:",
    instructions:
      "Read the words, then fold the page to hide them. Write one letter in each box, then the whole word on the line.",
    toLearn: "Words to learn",
    fold: "← Fold here.",
    play: "Play with these words",
    answerKey: (title) => `Answer key · ${title}`,
  },
};

export const PRINT_TEXT = { fr, en };
