import type { fr } from "../fr/print.js";

export const en: typeof fr = {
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
