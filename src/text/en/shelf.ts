import type { fr } from "../fr/shelf.js";
import { countEn } from "../grammar.js";

export const en: typeof fr = {
  search: "Search for a title",
  noMatch: "No list has this title.",
  older: (count) => `Show more (${countEn(count, "list")})`,
  notRemoved: "The browser refuses to delete this list.",
  aboutResults: "Who knows which words, lesson by lesson or over a period.",
};
