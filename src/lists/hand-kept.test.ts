import { expect, it } from "vitest";
import { loadList } from "../../tests/load-list.js";

const TABLE = "\n\n| mot | indice |\n|---|---|\n| rat | il ronge |";

it.each([
  ["runs with English articles", "a hen, to run, a pig", ["a hen", "to run", "a pig"]],
  [
    "a run that ends on two words",
    "pin - if - orme –\nhêtre - frêne",
    ["pin", "if", "orme", "hêtre", "frêne"],
  ],
  [
    "a labelled run that ends on two words",
    "Leçon 1 : pin, if,\nhêtre, frêne",
    ["pin", "if", "hêtre", "frêne"],
  ],
  [
    "a line that ends between an article and its word",
    "un pin, un if, le\nhêtre, le frêne, un orme, un saule",
    ["un pin", "un if", "le hêtre", "le frêne", "un orme", "un saule"],
  ],
  ["two forms before a dash", "roi / reine - monarch\npin - pine", ["roi / reine|monarch", "pin|pine"]],
  [
    "a clue that ends in a colon",
    "pin : un arbre, voici :\nif : un arbuste",
    ["pin|un arbre, voici :", "if|un arbuste"],
  ],
  [
    "a clue over two lines",
    "- pin : un arbre\n  vert\n- if : un arbuste",
    ["pin|un arbre vert", "if|un arbuste"],
  ],
  ["a definition list", "Pin\n: Un arbre.\n\nIf\n: Un arbuste.", ["Pin|Un arbre.", "If|Un arbuste."]],
  [
    "a card that ends in a run",
    "pin\tarbre\n\nif\tarbuste :\nvert, dur, lent",
    ["pin|arbre", "if|arbuste : vert, dur, lent"],
  ],
  ["brackets with no space", "pin(un arbre)\nif (un arbuste)", ["pin|un arbre", "if|un arbuste"]],
  ["spaces at the ends of lines", "pin \n? \nun arbre\n\n[la fiche](a.pdf) ", ["pin|un arbre"]],
  ["spaces among tabs", "pin\t\t \tarbre vert\t\nif\t\t\tarbre lent", ["pin|arbre vert", "if|arbre lent"]],
  ["a space before a full stop", "le pin .\nle hêtre.", ["le pin", "le hêtre"]],
  ["one quoted column", '"Vokabeln"\n"pin"\n"orme"', ["pin", "orme"]],
  ["emphasis in a cell", "mot,indice\nun *pin*,arbre", ["un pin|arbre"]],
  ["a stray word among bullets", "• pin\nif\n• orme\n• hêtre", ["pin", "if", "orme", "hêtre"]],
  ["stray lines among bullets", "• Pin\nIf\nOrme\n• Hêtre\n• Saule", ["Pin", "If", "Orme", "Hêtre", "Saule"]],
  ["a bar typed three times", "pin ||| arbre\nif ||| arbuste", ["pin|arbre", "if|arbuste"]],
  ["a header above capitals", "Vocabulaire\nPin\nOrme", ["Pin", "Orme"]],
  [
    "a header that is a phrase",
    "Mot;Ce que ça veut dire\npin;arbre toujours vert",
    ["pin|arbre toujours vert"],
  ],
  [
    "a header under wider labels",
    "Fiche,,Suivi\nmot,indice,date\npin,arbre,1\nif,arbuste,2",
    ["pin|arbre", "if|arbuste"],
  ],
  [
    "a title that names a language and a term",
    "Anglais – période 2\n\npine : pin\nelm : orme",
    ["pine|pin", "elm|orme"],
  ],
  [
    "arrays of many lengths",
    '[["pin"],["if","orme"],["houx","buis","saule"]]',
    ["pin", "if", "orme", "houx", "buis", "saule"],
  ],
  ["months among words", "pin\nFévrier\nif\nMardi\norme", ["pin", "Février", "if", "Mardi", "orme"]],
  [
    "words that could open a title",
    "pin : un arbre\ntitre : en haut du livre\nvocabulaire : des mots",
    ["pin|un arbre", "titre|en haut du livre", "vocabulaire|des mots"],
  ],
  [
    "a heading among clues",
    "pin : arbre\n\nPotager\nchou : rond\nail : fort",
    ["pin|arbre", "chou|rond|Potager", "ail|fort|Potager"],
  ],
  [
    "lists named by a letter, or that open with a day",
    "List A;List B\nlundi;pin",
    ["lundi||List A", "pin||List B"],
  ],
  [
    "a header of four words",
    "Nom de cet arbre;Définition\npin;un arbre qui reste vert en hiver",
    ["pin|un arbre qui reste vert en hiver"],
  ],
  ["a pair above a table", `pin : arbre${TABLE}`, ["pin|arbre", "rat|il ronge"]],
  [
    "a key that could name a group",
    '{"la semaine":"week","temps":["time"],"mois":"month"}',
    ["la semaine|week", "temps|time", "mois|month"],
  ],
  ["misspellings beside the word", '[{"mot":"bientôt","pieges":["bientot","biento"]}]', ["bientôt"]],
  ["brackets after a wide gap", "pin  (un arbre)\nif  (un arbuste)", ["pin|un arbre", "if|un arbuste"]],
  ["a short word with a full stop", "mûr.\nvert\nM.", ["mûr", "vert", "M."]],
  ["an expression with a full stop", "pin\nif\nun coup de vent.", ["pin", "if", "un coup de vent"]],
  ["front matter with commas", "---\ntags: [français, vocab]\n---\npin::arbre", ["pin|arbre"]],
  ["a line of links", "[Accueil](a.md) | [Suite](b.md)\n\n1. pin\n2. if", ["pin", "if"]],
  ["code in a cell", "mot;indice\n`un pin`;arbre", ["un pin|arbre"]],
  ["a total of several columns", "Mot;Léa;Tom\npin;1;0\nif;1;1\nTotal;2;1", ["pin", "if"]],
  [
    "a colon inside a card",
    "pin\tarbre\nen anglais : pine\n\nif\tarbuste",
    ["pin|arbre en anglais : pine", "if|arbuste"],
  ],
  ["a week's name above its kinds", "Semaine 1 : la ferme\nNoms : coq, âne", ["coq||Noms", "âne||Noms"]],
  ["weeks inside a year", '{"an":"2026","semaines":[{"son":"in","mots":["pin"]}]}', ["pin||semaines"]],
  [
    "« A » typed for « À »",
    "A pied\nEn train\nA vélo\nEn avion\nA moto\nEn bus",
    ["A pied", "En train", "A vélo", "En avion", "A moto", "En bus"],
  ],
])("reads %s", async (_, text, rows) => {
  expect(await loadList(text)).toMatchObject({ rows, asked: [], doubts: [] });
});

it.each([
  ["CE1 - les arbres", "\n\npin : arbre\nif : arbuste"],
  ["Physique : les unités", "\n\nVolt -> tension\nOhm -> résistance"],
  ["Phonétique – le son [ɲ]", "\nligne\nvigne"],
  ["Son [ɔ̃] : on, om", "\nmelon\nombre"],
  ["mots à étudier", "\npin\norme"],
  ["les arbres du parc", "\n\npin\norme"],
  ["les bêtes - pour jeudi", TABLE],
])("takes %j for the title", async (title, rest) => {
  expect(await loadList(title + rest)).toMatchObject({ title, doubts: [] });
});

it.each([
  ["Arbres : pour lundi\n\npin : vert\nif : lent\norme : haut", ["Arbres|label"]],
  ["Q : Qui miaule ?\nR : chat\nQ : Qui aboie ?\nR : chien", ["Q|label", "R|label"]],
  ["Lis, copie, relis.\npin, if, orme, hêtre", ["Lis|sentence", "copie|sentence", "relis|sentence"]],
  [
    "h™pital\nmŽdecin\nsantŽ\npiqžre\nrepos",
    ["h™pital|garbled", "mŽdecin|garbled", "santŽ|garbled", "piqžre|garbled"],
  ],
  ["pin\nif\norme\nVoir aussi [[Forêt]]", ["Voir aussi|sentence"]],
  ["No‘l\nŽtang\nrepos", ["No‘l|garbled", "Žtang|garbled"]],
])("holds back what is no word in %j", async (text, doubts) => {
  expect((await loadList(text)).doubts).toEqual(doubts);
});

it.each([
  "el perro\nle chien\nla casa\nla maison\ncomer\nmanger\nel libro\nle livre",
  "Year 8 - pets\nle chat\nthe cat\nle rat\nthe rat\nle loup\nthe wolf",
])("asks whether the lines of %j go in pairs", async (text) => {
  expect((await loadList(text)).asked).toEqual(["pairs", "rows"]);
});

it("takes a missing clue from the column that has it, and does not call that column unused", async () => {
  const { rows, grids } = await loadList('[{"fr":"pin","en":"pine"},{"fr":"scier","english_verb":"to saw"}]');
  expect([rows, grids[0].unused]).toEqual([["pin|pine", "scier|to saw"], []]);
});

it("keeps a typed table whole when one of its cells holds a comma", async () => {
  const text =
    "pin | arbre toujours vert | pine\nif | lent, dur | yew\norme | grand arbre rare | elm\nbuis | il fait des haies | box";
  expect((await loadList(text, { column: "1" })).entries.map(({ word }) => word)).toEqual([
    "pin",
    "if",
    "orme",
    "buis",
  ]);
});

it.each([
  "mot;thème\nQui dort dîne;repas\nLa nuit porte conseil;nuit\nQui vivra verra;temps",
  "Liste 1;Liste 2\nNoël;ballon.\npin;if\norme;buis",
])("has no doubt on %j", async (text) => {
  expect((await loadList(text)).doubts).toEqual([]);
});

it("keeps the title of a glossary that holds an array", async () => {
  const list = await loadList('{"title":"Bêtes","chat":"cat","chien":["dog","hound"]}');
  expect(list).toMatchObject({ title: "Bêtes", rows: ["chat|cat", "chien|dog, hound"] });
});

it("asks whether headings that have one line each are words above their clues", async () => {
  const text = "## pin\nun arbre vert\n## if\nun arbre lent\n## orme\nun arbre rare";
  expect((await loadList(text)).asked).toEqual(["pairs", "rows"]);
  expect((await loadList(text, { layout: "pairs" })).rows[0]).toBe("pin|un arbre vert");
  expect(await loadList(text, { layout: "rows" })).toMatchObject({
    rows: { 0: "un arbre vert||pin" },
    doubts: [],
  });
});

it.each([1, 2, 3])("has no doubt on proverbs that come %i to a heading", async (count) => {
  const proverbs = ["Qui dort dîne", "La nuit porte conseil", "Qui vivra verra"].slice(0, count);
  const text = ["hier", "ici", "toujours", "parfois"]
    .map((end) => [`## Thème ${end}`, ...proverbs.map((proverb) => `${proverb} ${end}.`)].join("\n"))
    .join("\n\n");
  expect(await loadList(text)).toMatchObject({ rows: { length: count * 4 }, doubts: [] });
});

it("holds back cells of several words, even when every cell is one", async () => {
  const { doubts } = await loadList("Semaine;Son;Mots\n1;[ch];vache, niche, chat\n2;[j];jupe, jeu, joli");
  expect(doubts).toEqual(["vache, niche, chat|several", "jupe, jeu, joli|several"]);
});

it.each([
  ["Vocabulaire : la ville\nrue\npont", "Vocabulaire : la ville", ["rue", "pont"]],
  ["MA LISTE\nrue\npont", "MA LISTE", ["rue", "pont"]],
  ["Hiver\nSemaine 1\ngel\nSemaine 2\nski", "Hiver", ["gel||Semaine 1", "ski||Semaine 2"]],
  ["Titre : la ferme\nLundi\ncoq\nâne\nMardi\noie", "la ferme", ["coq||Lundi", "âne||Lundi", "oie||Mardi"]],
  ["Paris\npin\nMars\norme\nif", undefined, ["Paris", "pin", "Mars", "orme", "if"]],
  ["Leçon 3 - Les bois - Nature\npin\nif", "Leçon 3 - Les bois - Nature", ["pin", "if"]],
  [
    "Pin;Il reste toujours vert.\nIf;Il pousse très lentement.\n\nMot;Indice\nrat;Il ronge.",
    undefined,
    { length: 3 },
  ],
  [
    "pin\tarbre\nif : arbuste\norme : grand arbre",
    undefined,
    ["pin|arbre", "if|arbuste", "orme|grand arbre"],
  ],
  ["Hiver\nLundi : gel, ski, luge\nMardi : bise, givre, neige", "Hiver", { 0: "gel||Lundi", length: 6 }],
  ["Liste 1 : pin, if\nListe 2 : rat\n## Mer\nthon", undefined, { 2: "rat||Liste 2", length: 4 }],
  ["BÊTES\nCoq\nOie\nFLEURS\nLys", undefined, ["Coq||BÊTES", "Oie||BÊTES", "Lys||FLEURS"]],
  [
    "Bêtes\ncoq : il chante\noie : elle cacarde\nFleurs\nlys : blanc\niris : bleu",
    undefined,
    { 2: "lys|blanc|Fleurs", length: 4 },
  ],
  ["Prénom : ……\npin : arbre\nif : arbuste", undefined, ["pin|arbre", "if|arbuste"]],
  ["Liste 1 : le, la, de\nListe 2 : je, tu, il", undefined, { 0: "le||Liste 1", length: 6 }],
  ["Période;3\nSemaine;12\nMot;Indice\npin;arbre", undefined, ["pin|arbre"]],
  ["1. Noël\n2. pin : un arbre\n3. if : un arbuste", undefined, ["Noël", "pin|un arbre", "if|un arbuste"]],
  ["Noël, pin, if,\norme, buis", undefined, ["Noël", "pin", "if", "orme", "buis"]],
  ["indice;signe qui aide à trouver\npin;arbre qui reste vert", undefined, { length: 2 }],
  ["- pin\n  - un arbre\n- if\n  - un arbuste", undefined, ["pin|un arbre", "if|un arbuste"]],
])("tells the headings of %j from its words", async (text, title, rows) => {
  expect(await loadList(text)).toMatchObject({ title, rows, asked: [], doubts: [] });
});

it.each([
  ["Arbres\nPin : Il reste vert.\nIf : Il pousse lentement.", ["Arbres|label"]],
  ["Arbres\npin\nif\norme\nFleurs\nlys\niris", ["Arbres|label", "Fleurs|label"]],
])("leaves the headings of %j to the teacher, since they may be words", async (text, doubts) => {
  expect((await loadList(text)).doubts).toEqual(doubts);
});
