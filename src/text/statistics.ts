import { MAX_LIVES } from "../core/rules.js";
import type { BackupProblem, Imported } from "../storage/backup.js";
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
  chart: "Erreurs par partie gagnée",
  games: (count: number): string => countFr(count, "partie"),
  apart: "Parties comptées à part",
  kinds: { god: "Mode Dieu", helped: "Avec un coup de pouce", twoPlayers: "À deux" },
  tally: ({ won, played }: Tally): string => `${countFr(won, "victoire")} sur ${countFr(played, "partie")}`,
  missedWords: "Mots manqués récemment",
  practice: "Révision",
  practise: "Réviser ces mots",
  data: "Vos données",
  dataHelp:
    "Tout reste sur cet appareil. Un seul fichier suffit pour emporter vos parties, vos listes et vos réglages.",
  export: "Exporter",
  import: "Importer",
  imported: ({ games, lists, results = 0 }: Imported): string =>
    games + lists + results === 0
      ? "Ce fichier ne contient rien de nouveau."
      : `Import terminé : ${countFr(games, "partie")}${results ? `, ${countFr(results, "résultat")}` : ""} et ${countFr(lists, "liste")} en plus.`,
  importProblem: {
    damaged: "Ce fichier n'est pas un export de Pendu, ou il est abîmé. Rien n'a changé.",
    newer: "Ce fichier vient d'une version plus récente de Pendu. Rien n'a changé.",
    "too-large": "Ce fichier est trop gros pour être un export de Pendu. Rien n'a changé.",
    "cannot-save": "L'import n'a pas pu être enregistré.",
  } satisfies Record<BackupProblem, string>,
  erase: "Tout effacer",
  confirmErase: "Effacer pour de bon les parties, les listes, les résultats des élèves et les réglages ?",
  erased: "Tout est effacé.",
  notErased: "Rien n'a été effacé.",
  cannotErase: "Certaines données n'ont pas pu être effacées.",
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
  chart: "Misses per game won",
  games: (count) => countEn(count, "game"),
  apart: "Counted separately",
  kinds: { god: "God mode", helped: "With a nudge", twoPlayers: "Two players" },
  tally: ({ won, played }) => `${countEn(won, "win")} in ${countEn(played, "game")}`,
  missedWords: "Recently missed words",
  practice: "Practice",
  practise: "Practice these words",
  data: "Your data",
  dataHelp:
    "Everything stays on this device. One file is enough to take your games, lists and settings with you.",
  export: "Export",
  import: "Import",
  imported: ({ games, lists, results = 0 }) =>
    games + lists + results === 0
      ? "This file has nothing new."
      : `Import finished: ${countEn(games, "game")}${results ? `, ${countEn(results, "result")}` : ""} and ${countEn(lists, "list")} added.`,
  importProblem: {
    damaged: "This file is not a Pendu export, or it is damaged. Nothing has changed.",
    newer: "This file comes from a newer version of Pendu. Nothing has changed.",
    "too-large": "This file is too large to be a Pendu export. Nothing has changed.",
    "cannot-save": "The import could not be saved.",
  },
  erase: "Erase everything",
  confirmErase: "Erase all games, lists, students' results and settings for good?",
  erased: "Everything has been erased.",
  notErased: "Nothing was erased.",
  cannotErase: "Some data could not be erased.",
};

export const STATISTICS_TEXT: Translations<typeof fr> = { fr, en };

/** The last bar of the chart also holds the games with more misses. */
export function missesLabel(misses: number): string {
  return misses < MAX_LIVES ? String(misses) : `${misses}+`;
}
