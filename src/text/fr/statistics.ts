import type { Tally } from "../../storage/statistics.js";
import { countFr } from "../grammar.js";

export const fr = {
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
