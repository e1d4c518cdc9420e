import { expect, it } from "vitest";
import { loadList } from "../../../tests/load-list.js";

const inGroups = (first: string, second: string) => [
  `chat||${first}`,
  `rat||${first}`,
  `loup||${first}`,
  `lys||${second}`,
];
const WITH_CLUES = ["chat|il miaule|Semaine 1", "rat|il ronge|Semaine 1", "lys|il fleurit|Semaine 2"];

it.each([
  ["Semaine;Mot;Indice\nSemaine 1;chat;il miaule\n;rat;il ronge\nSemaine 2;lys;il fleurit", WITH_CLUES],
  ["Semaine 1;chat\n;rat\n;loup\nSemaine 2;lys", inGroups("Semaine 1", "Semaine 2")],
  ["Semaine 1;Indice;;Semaine 2;Indice\nchat;il miaule;;lys;il fleurit\nrat;il ronge", WITH_CLUES],
  [
    "CE1\n\nSemaine 1;;Semaine 2\nIndice;Mot;Indice;Mot\nil miaule;chat;il fleurit;lys\nil ronge;rat",
    WITH_CLUES,
  ],
  ["Semaine 1;;Semaine 2;\nchat;il miaule;lys;il fleurit\nrat;il ronge;;", WITH_CLUES],
  ["Mot;Indice;Mot;Indice\nchat;il miaule;rat;il ronge", ["chat|il miaule", "rat|il ronge"]],
  ["Bêtes;;Fleurs\nMot;Indice;Mot;Indice\nchat;;lys\nrat\nloup", inGroups("Bêtes", "Fleurs")],
  ["Bêtes;chat\n;rat\n;loup\nFleurs;lys", inGroups("Bêtes", "Fleurs")],
  ["N°;Liste 1;Liste 2\n1;chat;lys\n2;rat\n3;loup", inGroups("Liste 1", "Liste 2")],
  ["Lundi,Mardi\nchat,lys\nrat,\nloup,", inGroups("Lundi", "Mardi")],
  [
    "Liste 1;Liste 2\nchat;rat\n\nListe 3;Liste 4\nlys;if",
    ["chat||Liste 1", "rat||Liste 2", "lys||Liste 3", "if||Liste 4"],
  ],
  ["Semaine 1;chat;rat;loup\nSemaine 2;lys", inGroups("Semaine 1", "Semaine 2")],
  ["Semaine;Mots\n1;chat, rat, loup\n2;lys", inGroups("1", "2")],
  ["Semaine;Mot 1;Mot 2;Mot 3\n1;chat;rat;loup\n2;lys", inGroups("1", "2")],
  [
    "Liste 1;Liste 2\nchat;lys\nlundi;mars\nrat",
    ["chat||Liste 1", "lundi||Liste 1", "rat||Liste 1", "lys||Liste 2", "mars||Liste 2"],
  ],
  [";Mot;Indice;;;Mot;Indice\nSemaine 1;chat;il miaule;;Semaine 2;lys;il fleurit\n;rat;il ronge", WITH_CLUES],
  ["Bêtes\nMot\t\tIndice\nchat\t\t\til miaule\nrat\til ronge", ["chat|il miaule", "rat|il ronge"]],
  ["Liste 1; chat; rat; loup\nListe 2; lys", inGroups("Liste 1", "Liste 2")],
  ["Noms;Verbes\nchat;lys\nrat\nloup", inGroups("Noms", "Verbes")],
  ["S1;chat;rat;loup\nS2;lys", inGroups("S1", "S2")],
  ["Liste 1 - chat, rat, loup\nListe 2 : lys", inGroups("Liste 1", "Liste 2")],
  ["Lundi\nchat\nrat\nloup\nJeudi\nlys", inGroups("Lundi", "Jeudi")],
  ["BÊTES\nchat\nrat\nloup\nFLEURS\nlys", inGroups("BÊTES", "FLEURS")],
  ["- bêtes\n  - chat\n  - rat\n  - loup\n- fleurs\n  - lys", inGroups("bêtes", "fleurs")],
  ["Paris\nville\nLyon\nfleuve", ["Paris", "ville", "Lyon", "fleuve"]],
  ["Lundi : chat, rat, loup\nJeudi : lys", inGroups("Lundi", "Jeudi")],
  ["Bêtes\nchat\nrat\nloup\n\nFleurs\nlys", inGroups("Bêtes", "Fleurs")],
  ["Bêtes\n- chat\n- rat\n- loup\nFleurs\n- lys", inGroups("Bêtes", "Fleurs")],
  ["chat\til miaule\nle soir\n\nrat\til ronge", ["chat|il miaule le soir", "rat|il ronge"]],
  ["lundi : Monday\nmardi : Tuesday", ["lundi|Monday", "mardi|Tuesday"]],
  ["Mots\nchat\nrat\nTotal : 2", ["chat", "rat"]],
  ["mot;indice\nchat;il miaule\nTotal;1", ["chat|il miaule"]],
  ["somme\ntotal", ["somme", "total"]],
  ["mot;indice;su\nchat;il miaule;FAUX\n;;FAUX\n;;FAUX", ["chat|il miaule"]],
])("lays out %j", async (text, rows) => {
  const list = await loadList(text);
  expect(list.rows).toEqual(rows);
  expect([list.asked, list.doubts]).toEqual([[], []]);
});

it.each([
  ["groups", "bêtes : chat, rat, loup\nfleurs : lys, rose, iris", "chat||bêtes", "bêtes|chat, rat, loup"],
  ["groups", "Bêtes : chat, rat\nFleurs : lys, rose", "chat||Bêtes", "Bêtes|chat, rat"],
  ["words", "le chat rat loup lys", "le chat", "le chat rat loup lys"],
  ["pairs", "chat\nil miaule fort\nrat\nil ronge tout\nloup\nil hurle tard", "chat|il miaule fort", "chat"],
  ["pairs", "le chat\nthe cat\nle rat\nthe rat\nle loup\nthe wolf", "le chat|the cat", "le chat"],
  [
    "cards",
    "chat\til miaule\net dort tout le jour\nrat\til ronge",
    "chat|il miaule et dort tout le jour",
    "chat|il miaule",
  ],
])("asks whether the layout is %s in %j", async (layout, text, ifSo, ifRows) => {
  expect((await loadList(text)).asked).toEqual([layout, "rows"]);
  for (const [chosen, first] of [
    [layout, ifSo],
    ["rows", ifRows],
  ]) {
    const { asked, rows } = await loadList(text, { layout: chosen });
    expect([asked, rows[0]]).toEqual([[], first]);
  }
});

it("makes a group of each column when told to", async () => {
  const { rows } = await loadList("Bêtes;Fleurs\nchat;lys\nrat\nloup", { layout: "columns" });
  expect(rows).toEqual(inGroups("Bêtes", "Fleurs"));
});

it("takes a column that stands beside the weeks for one more group", async () => {
  expect((await loadList("Liste 1;Liste 2;Bonus\nchat;lys;if")).rows.at(-1)).toBe("if||Bonus");
});

it("follows the chosen header", async () => {
  expect((await loadList("mot;indice\nchat;il miaule", { header: "none" })).entries).toHaveLength(2);
  expect((await loadList("bête;cri\nchat;il miaule", { header: 1 })).grids[0].names).toEqual(["bête", "cri"]);
});

it("names the columns of a second table that has no header to tell it by", async () => {
  const { grids } = await loadList("chat;il miaule fort;;lys;il fleurit tôt\nrat;il ronge tout");
  expect(grids[0].unused).toEqual([3, 4]);
});

it("keeps a pronoun with its word when only spaces separate the words", async () => {
  expect((await loadList("je mange tu lis", { layout: "words" })).rows).toEqual(["je mange", "tu lis"]);
});
