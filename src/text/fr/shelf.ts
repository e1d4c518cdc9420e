import { countFr } from "../grammar.js";

/** The saved lists of « Mes listes ». */
export const fr = {
  search: "Chercher un titre",
  noMatch: "Aucune liste n'a ce titre.",
  older: (count: number): string => `Afficher la suite (${countFr(count, "liste")})`,
  notRemoved: "Le navigateur refuse de supprimer cette liste.",
  aboutResults: "Qui sait quels mots, leçon par leçon ou sur une période.",
};
