import { numbered, percentage } from "../figures.js";
import type { fr } from "../fr/strategy.js";
import { countEn, grouped } from "../grammar.js";

function where(places: readonly number[]): string {
  return places.length === 0 ? "nowhere" : `at position${places.length > 1 ? "s" : ""} ${numbered(places)}`;
}

export const en: typeof fr = {
  god: "God mode",
  godRule: "God never settles on a word: he may switch, but he never lies.",
  noProof: "He has no proof that he will win: try your luck.",
  godGivesNoClue: "God gives no clue.",
  confession: "How God cheated",
  wordsLeft: "words left",
  atStart: "Start",
  number: (count) => grouped(count, ","),
  words: (count) => countEn(count, "word"),
  alternatives: (words) =>
    words.length > 0
      ? `He could also have claimed: ${words.join(", ")}.`
      : "It was the only word he had left.",
  nudge: "Nudge",
  nudged: (letter) => `Nudge: try ${letter}.`,
  helped: "assisted game",
  review: "Analysis",
  reviewColumns: {
    guess: "Guess",
    candidates: "Possible words",
    chance: "Chance",
    best: "Computer's choice",
  },
  percent: (share) => `${percentage(share)}%`,
  right: "right",
  wrong: "wrong",
  thinking: "Thinking…",
  solve: "The computer guesses",
  thinkOfWord: "Think of a word. Count only its letters.",
  askLength: "Number of letters",
  badLength: (max) => `Give a number from 1 to ${max}.`,
  askLetter: (letter) => `Does it have the letter ${letter}?`,
  alsoMeans: (letter, forms) => `${letter} also stands for ${forms}.`,
  candidates: (count, likeliest) =>
    count === 0
      ? "No word that I know fits: I am going by instinct."
      : `${countEn(count, "possible word")}: ${likeliest.join(", ")}${count > likeliest.length ? "…" : "."}`,
  solved: (word, misses) =>
    `I found ${word} ${misses === 0 ? "without a miss" : `with ${countEn(misses, "miss", "misses")}`}!`,
  orElse: (words) => `Unless it is ${words}.`,
  unknownWord: (letters) => `Your answers make ${letters}, but I do not know that word.`,
  stumped: "I give up!",
  askWord: "What was your word?",
  noWord: "Type the word that you had in mind.",
  otherLength: (actual, said) => `That word has ${countEn(actual, "letter")}, not ${said}.`,
  noSlip: "All your answers were right: you win. Well played!",
  noSlipButUnknown: "Your answers were right, but that word is not in my dictionary.",
  slip: ({ letter, said, actual }) =>
    `For ${letter}, you answered "${where(said)}" instead of "${where(actual)}".`,
};
