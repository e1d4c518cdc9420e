import { expect, test } from "vitest";
import { classOf, DICTATION, filed, found, known, missed, result } from "../../tests/results.js";
import { followClass } from "../classroom/period.js";
import { tableOf } from "../classroom/table.js";
import { writePeriodCsv, writeResultsCsv, writeWordsCsv } from "./results-csv.js";
import { describeMisspellings, describeRules, describeWholeMark } from "./results-describe.js";

const linesOf = (csv) =>
  csv
    .replace(/\d{4}-\d\d-\d\d/g, "DAY")
    .slice(1, -2)
    .split("\r\n");
const LEA = result("Léa", [known("or"), missed("as", "=ace")]);

test("the export tells known, found and missed apart, keeps what was written, and holds no formula", () => {
  const unfinished = result("=1+1", [found("or", "ort")], { left: [{ item: "as", word: "as" }] });
  const assignment = { id: "a1", words: [{ item: "or", entry: { word: "or" } }] };
  expect(linesOf(writeResultsCsv(tableOf(filed(LEA, unfinished), assignment), "fr"))).toEqual([
    "Élève;Essai;Date;Règles;Terminé;Sus;Trouvés;Manqués;Mots joués;Erreurs;or;or : écrit;as (retiré depuis);as : écrit",
    `'=1+1;1;DAY;"Dictée, 9 vies";non;0;1;0;1;1;"trouvé, 1 erreur";ort;;`,
    `Léa;1;DAY;"Dictée, 9 vies";oui;1;0;1;2;9;su;or;"manqué, 9 erreurs";'=ace`,
  ]);
});

test("a period is exported by assignment and by word", () => {
  const group = classOf(["Léa", "Tom"]);
  const tables = [{ sent: { title: "S3", at: LEA.at }, table: tableOf(filed(LEA), undefined, group) }];
  const pupils = followClass(group, tables);
  expect(linesOf(writePeriodCsv(pupils, tables, "en"))).toEqual([
    "Student;Known · In all;Found · In all;Missed · In all;Known · S3 (DAY);Found · S3 (DAY);Missed · S3 (DAY)",
    "Léa;1;0;1;1;0;1",
    "Tom;0;0;0;;;",
  ]);
  expect(linesOf(writeWordsCsv(pupils, "fr"))).toEqual([
    "Élève;Mot;Résultat;Écrit;Leçon;Date",
    "Léa;or;su;or;S3;DAY",
    "Léa;as;manqué;'=ace;S3;DAY",
  ]);
});

test("marks and rules are put in words", () => {
  const helped = { ...found("or", ""), asked: ["clue"], helped: true };
  expect([helped, missed("as", "ace")].map((mark) => describeWholeMark(mark, "fr"))).toEqual([
    "trouvé, 1 erreur, indice, coup de pouce, n'a rien écrit",
    "manqué, 9 erreurs, a écrit « ace »",
  ]);
  const own = { lives: null, accents: "strict", help: { ...DICTATION.help, clue: "never", article: true } };
  expect([own, undefined].map((options) => describeRules(options, "fr"))).toEqual([
    "Sur mesure, mot à écrire, mot écouté dès le début, avec l'article, vies illimitées, accents exigés",
    "Règles non notées",
  ]);
  const misspellings = [
    { text: "bato", count: 5 },
    { text: "batau", count: 1 },
  ];
  expect(describeMisspellings(misspellings)).toBe("bato (5), batau");
});
