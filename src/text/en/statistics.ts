import type { fr } from "../fr/statistics.js";
import { countEn } from "../grammar.js";

export const en: typeof fr = {
  title: "Statistics",
  empty: "No unaided win yet.",
  figures: {
    played: "Games",
    won: "Wins",
    streak: "Current streak",
    bestStreak: "Best streak",
    dailyStreak: "Daily words in a row",
  },
  unreadable: "Not all of your games could be read: check this folder's permissions.",
  chart: "Misses per game won",
  games: (count) => countEn(count, "game"),
  apart: "Counted separately",
  kinds: { god: "God mode", helped: "With a nudge", twoPlayers: "Two players" },
  tally: ({ won, played }) => `${countEn(won, "win")} in ${countEn(played, "game")}`,
  missedWords: "Recently missed words",
  due: (count) => `${countEn(count, "word")} to review: pendu --revise`,
};
