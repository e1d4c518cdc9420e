import { countEn, countFr, type Translations } from "./grammar.js";

/** The saved lists of « Mes listes ». */
const fr = {
  search: "Chercher un titre",
  noMatch: "Aucune liste n'a ce titre.",
  older: (count: number): string => `Afficher la suite (${countFr(count, "liste")})`,
  notRemoved: "Le navigateur refuse de supprimer cette liste.",
  aboutResults: "Qui sait quels mots, leçon par leçon ou sur une période.",
};

const en: typeof fr = {
  search: "Search for a title",
  noMatch: "No list has this title.",
  older: (count) => `Show more (${countEn(count, "list")})`,
  notRemoved: "The browser refuses to delete this list.",
  aboutResults: "Who knows which words, lesson by lesson or over a period.",
};

export const SHELF_TEXT: Translations<typeof fr> = { fr, en };
