import { expect, it } from "vitest";
import { loadList } from "../../../tests/load-list.js";
import { withRole } from "../choices.js";

async function rolesOf(text: string, choices = {}) {
  const { grids, asked } = await loadList(text, { toPlay: {}, ...choices });
  return { ...grids[0].roles, ambiguous: asked.length > 0 };
}

const EN_FR = "the cat;le chat\nthe dog;le chien\nto run;courir\nsheep;mouton";

it.each([
  ["id;mot;nature;définition;semaine\n1;chat;nom;il miaule;1", { word: 1, clue: 3, group: 4 }],
  ["word,nature,plural,week\nun ami,nom commun,des amis,1", { word: 0, group: 3 }],
  ["Question;Réponse\nQui miaule ?;chat", { word: 1, clue: 0 }],
  ["exemple;indice;nom;mot\nle chat dort;félin;Félix;chat", { word: 3, clue: 1 }],
  ["type de mot;mot;numéro de semaine\nnom;chat;1", { word: 1 }],
  ["chat;nom;12\ncourir;verbe;7\nvite;adv.3", { word: 0 }],
  ["ID-1;il miaule tous les soirs;chat\nID-2;il aboie après le facteur;chien", { word: 2, clue: 1 }],
  ["animal;chat\nanimal;chien\nfleur;rose\nfleur;lys", { word: 1, clue: 0 }],
  ["semaine 1;chat\nsemaine 2;chien", { word: 1, group: 0 }],
  ["liste;allemand;francais\n1;der Hund;le chien", { word: 2, clue: 1, group: 0 }],
  ["français;sens2;allemand\njour;;Tag\nsoir;veille;Abend\nnuit;;Nacht", { word: 0, clue: 2 }],
  ["id;fr;ja;romaji\nID-1;livre;本;hon", { word: 1, clue: 2 }],
  ["本;livre\n猫;chat", { word: 1, clue: 0 }],
  ["der Hund;le chien\ndie Katze;le chat", { word: 1, clue: 0 }],
  ["mot;appris\nchat;VRAI\nloup;FAUX\nrat;FAUX", { word: 0 }],
  ["mot;autre graphie\nchat;chats\ns'asseoir;asseoir", { word: 0 }],
  ["🐱;chat;il miaule le soir\n🐺;loup;il hurle la nuit", { word: 1, clue: 2, picture: 0 }],
  ["mot;définition en anglais\nchat;a small pet that purrs", { word: 0, clue: 1 }],
])("finds the columns of %j in both languages", async (text, columns) => {
  expect(await rolesOf(text)).toEqual({ ...columns, ambiguous: false });
  expect(await rolesOf(text, { language: "en" })).toEqual({ ...columns, ambiguous: false });
});

it.each([
  "English;Français\ncat;chat",
  "en;fr\ncat;chat",
  "mot (anglais);mot (français)\ncat;chat",
  "word_en,word_fr\ncat,chat",
  "anglais;traduction française\ncat;chat",
  `Recto;Verso\n${EN_FR}`,
  EN_FR,
])("takes the words of %j in the game's language", async (text) => {
  expect(await rolesOf(text)).toEqual({ word: 1, clue: 0, ambiguous: false });
  expect(await rolesOf(text, { language: "en" })).toEqual({ word: 0, clue: 1, ambiguous: false });
});

it.each([
  "chat;félin\nrat;mammifère",
  "pomme de terre;légume\nchat;félin",
  "semaine;week\nmois;month",
  "semaine;mot;indice\n1;;il miaule\n2;;il aboie",
  "allemand;espagnol\nHund;perro",
])("asks about %j", async (text) => {
  expect((await rolesOf(text)).ambiguous).toBe(true);
});

it("finds the clue that goes with a chosen column", async () => {
  const text = "n°;mot;indice;leçon\n1;chat;félin;A";
  const swapped = { word: 2, clue: 1, group: 3, ambiguous: false };
  expect(await rolesOf(text, { column: "3" })).toEqual(swapped);
  expect(await rolesOf(text, { clueColumn: "MOT" })).toEqual(swapped);
  const weeks = await rolesOf("Semaine 1;Semaine 2\nchat;rose", { column: "2" });
  expect(weeks).toEqual({ word: 1, ambiguous: false });
});

it("never turns « dog : chien » round unasked, and shows a few words of each way", async () => {
  const { alternatives } = await loadList(EN_FR.replaceAll(";", " : "));
  expect(alternatives.map(({ sample }) => sample[0])).toEqual(["the cat (le chat)", "le chat (the cat)"]);
});

it("offers only the columns that could hold the words", async () => {
  const text = ["chat;félin", "rat;rongeur"].map((row) => `${"7;".repeat(16)}${row}`).join("\n");
  expect((await loadList(text)).asked).toEqual([16, 17, "words"]);
});

it("never leaves a table without its column of words", () => {
  expect(withRole({ word: 0, clue: 1 }, 0, "group")).toEqual({ word: 0, clue: 1 });
  expect(withRole({ word: 0, clue: 1 }, 1, "group")).toEqual({ word: 0, group: 1 });
  expect(withRole({ word: 0, clue: 1 }, 1, undefined)).toEqual({ word: 0 });
});

it("does not read rows of three words by the columns of the table below them", async () => {
  const runs = "pin, if, orme\nrat, loup, ours\nlys, iris, rose";
  const table = "| coq | il chante le matin |\n| oie | elle vit en troupeau |\n| âne | il porte des sacs |";
  expect((await loadList(`${runs}\n\n${table}`)).asked).toEqual([0, 1, 2, "words"]);
});
