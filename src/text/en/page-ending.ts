import type { fr } from "../fr/page-ending.js";
import { countEn } from "../grammar.js";

export const en: typeof fr = {
  stars: (count) => `${count} of 3 stars`,
  cheers: [
    "Well done!",
    "Nicely played!",
    "Great!",
    "Hats off!",
    "Well spotted!",
    "Brilliant!",
    "What a pro!",
  ],
  flawless: "Flawless!",
  lastLife: "Phew, just in time!",
  wellWritten: "Spelled right!",
  wonWithHelp: "Found with a nudge.",
  youWrote: "You wrote",
  itIsSpelled: "We write",
  comparison: (written, expected) => `You wrote: ${written}. It is spelled: ${expected}.`,
  soundLetters: "the sound",
  silentLetters: "silent letter",
  analysis: "Analysis",
  newRecord: "New record!",
  recordStands: "That is your record!",
  winsInARow: (count) => `${countEn(count, "win")} in a row`,
  newPicture: "New picture!",
  pageComplete: "Page complete!",
  albumPage: (theme, found, total) => `${theme ?? "Album"}: ${found} of ${total}`,
  wordsDue: (count) => `${countEn(count, "word")} to practice`,
};
