import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FLAGS } from "../../src/cli/flags.js";
import { file, pendu, scratch } from "./run.js";

function expectRefusal({ status, stdout, stderr }, cause) {
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
}

test.each([
  ["--lives 0", "--lives attend un nombre entier de 1 à 12 ou unlimited, et non « 0 »"],
  ["--lives", "attend une valeur"],
  ["--word --json", "attend une valeur"],
  ["--lives 3 --lives 4", "deux fois"],
  ["--json=yes", "ne prend pas de valeur"],
  ["--word 123", "aucune lettre"],
  ["--frobnicate", "Option inconnue : --frobnicate"],
  ["--frobnicate --lang en", "Unknown option"],
  ["--lang de", "fr ou en"],
  ["dance", "Commande inconnue"],
  ["play chat", "Argument en trop"],
  ["themes --god", "ne va pas avec « pendu themes »"],
  ["--length 40", "Aucun mot de 40 lettres"],
  ["--length 40 --level dictionary", "Aucun mot de 40 lettres"],
  ["--length 40 --god", "Aucun mot de 40 lettres"],
  ["--theme dragons", "animaux, arts"],
  ["--theme animaux --level hard", "aucun mot au niveau « hard »"],
  ["--letters zzzz", "Aucun mot ne correspond à --letters zzzz."],
  ["--letters abeille --level hard", "Il y en a avec --level first."],
  ["--level dictionary --pictured --god", "Aucun mot ne correspond à --level dictionary --pictured."],
  ["--letters ou,on", "une seule suite de lettres"],
  ["--letters 12", "une seule suite de lettres"],
  ["--word chat --letters a", "--word et --letters"],
  ["--daily --pictured", "--daily et --pictured"],
  ["--link x --letters a", "--link et --letters"],
  ["--count 3", "ne va pas avec « pendu play »"],
  ["words --count 0", "un nombre entier de 1"],
  ["words --seed a", "--seed demande aussi --count"],
  ["--word-lang es", "donnez les vôtres par --list"],
  ["--daily --word-lang de", "donnez les vôtres par --list"],
  ["solve --word-lang it", "donnez les vôtres par --list"],
  ["themes --word-lang it --lang en", "French and English only"],
  ["share --list x --theme animaux --html y", "--list et --theme"],
  ["share --level dictionary --base https://ecole.example/", "--count N"],
  ["--word chat --god", "--word et --god"],
  ["--json --streak", "--json et --streak"],
  ["--daily --lives 9", "--daily et --lives"],
  ["--column 2", "demande aussi --list"],
  ["--list nowhere.txt", "nowhere.txt : Fichier ou dossier introuvable"],
  ["--link https://ecole.example/#play=1.abc", "coupé"],
  ["share --list x", "--base, --html, --scorm ou --print"],
  ["share --scorm x.zip --results", "--scorm et --results"],
  ["share --count 1001 --scorm x.zip", "--count N"],
  ["share --list x --base ecole", "http://"],
])("pendu %s", (args, cause) => {
  expectRefusal(pendu(args), cause);
});

test.each([
  ["", [], "vide"],
  ["123\n456\n", [], "aucun mot jouable"],
  ["%PDF-1.7\n", [], "PDF"],
  ["chat\n", ["--length", "9"], "Aucun mot de 9 lettres"],
  ["chat\n", ["--letters", "ou"], "Aucun mot ne correspond à --letters ou"],
  ["chat\n", ["--pictured"], "Aucun mot ne correspond à --pictured"],
  ["mot;semaine\nchat;1\n", ["--column", "x"], "Colonnes : 1 (mot), 2 (semaine)"],
])("a list holding %j, with %j", (content, flags, cause) => {
  expectRefusal(pendu(["--list", file("mots.txt", content), ...flags]), cause);
});

test("a folder is no list", () => {
  expectRefusal(pendu(["--list", scratch()]), "C'est un dossier");
});

test("a user's own file is never overwritten", () => {
  const list = file("mots.html", "chat\n");
  for (const args of [
    ["share", "--list", list, "--html", list],
    ["stats", "--export", list],
    ["web", "--export", list],
  ]) {
    expectRefusal(pendu(args), "serait écrasé");
  }
  expect(readFileSync(list, "utf8")).toBe("chat\n");
});

test("the help, in both languages, and the manual name every flag", () => {
  for (const text of [
    pendu("--help").stdout,
    pendu("help --lang en").stdout,
    readFileSync("docs/command-line.md", "utf8"),
  ]) {
    expect(Object.keys(FLAGS).filter((flag) => !text.includes(`--${flag}`))).toEqual([]);
  }
  expect(pendu("--version").stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});
