import { expect, it } from "vitest";
import { maskClue } from "./mask.js";

it.each([
  ["chat", "Le CHAT et ses chats, pas le chaton", "Le ___ et ses ___, pas le chaton"],
  ["élève", "L'eleve a du coeur", "L'___ a du coeur"],
  ["cœur", "Un coeur", "Un ___"],
  ["pomme de terre", "Des pommes de terre, une pomme", "Des ___, une pomme"],
  ["arc-en-ciel", "Un arc en ciel", "Un ___"],
  ["prudent", "Elle est prudente.", "Elle est ___."],
  ["cheval", "Deux chevaux", "Deux ___"],
  ["heureux", "Elles sont heureuses", "Elles sont ___"],
  ["parce que", "Il pleure parce qu’il tombe.", "Il pleure ___ il tombe."],
  ["se laver", "Je me lave, tu vas te laver.", "Je me ___, tu vas te ___."],
  ["ver", "Les vers vont vers la terre.", "Les ___ vont vers la terre."],
  ["dé", "Un cube de jeu, dès le matin : deux dés", "Un cube de jeu, dès le matin : deux ___"],
  ["mer", "Ma mère aime la mer.", "Ma mère aime la ___."],
  ["port", "La porte du port", "La porte du ___"],
  ["col", "Un col sans colle", "Un ___ sans colle"],
  ["pas", "Un pas, et on passe", "Un ___, et on passe"],
  ["cruel", "Elle est cruelle.", "Elle est ___."],
  ["gentil", "Elle est gentille.", "Elle est ___."],
  ["marché", "On y marche.", "On y marche."],
  ["acteur, actrice", "Une actrice joue.", "Une ___ joue."],
  ["to carry", "She carries it, he carried it.", "She ___ it, he ___ it.", "en"],
  ["car", "Caring for cars", "Caring for ___", "en"],
  ["gato", "Dos gatas", "Dos ___", "es"],
])("hides %j in %j", (word, clue, masked, language = "fr") => {
  expect(maskClue(clue, word, language)).toBe(masked);
});
