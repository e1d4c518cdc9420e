import { MAX_LIVES } from "../core/rules.js";
import type { Tally } from "../storage/statistics.js";
import { countEn, countFr, type Translations } from "./grammar.js";

const fr = {
  title: "Statistiques",
  empty: "Aucune victoire sans aide pour l'instant.",
  figures: {
    played: "Parties",
    won: "Victoires",
    streak: "Série en cours",
    bestStreak: "Meilleure série",
    dailyStreak: "Mots du jour d'affilée",
  },
  unreadable: "Impossible de lire toutes vos parties : vérifiez les droits de ce dossier.",
  chart: "Erreurs par partie gagnée",
  games: (count: number): string => countFr(count, "partie"),
  apart: "Parties comptées à part",
  kinds: { god: "Mode Dieu", helped: "Avec un coup de pouce", twoPlayers: "À deux" },
  tally: ({ won, played }: Tally): string => `${countFr(won, "victoire")} sur ${countFr(played, "partie")}`,
  missedWords: "Mots manqués récemment",
  due: (count: number): string => `${countFr(count, "mot")} à revoir : pendu --revise`,
};

const en: typeof fr = {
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

export const STATISTICS_TEXT: Translations<typeof fr> = { fr, en };

/** The last bar of the chart also holds the games with more misses. */
export function missesLabel(misses: number): string {
  return misses < MAX_LIVES ? String(misses) : `${misses}+`;
}
