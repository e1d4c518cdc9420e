import { expect, test } from "vitest";
import { classOf, DICTATION, filed, found, known, missed, result } from "../../tests/results.js";
import { addOwnList } from "./class.js";
import { familyOfList } from "./hand-out.js";
import { classWords, followClass, wordsToRevise } from "./period.js";
import { entriesOf, hardWords, tableOf } from "./table.js";

const assignmentOf = (words, id = "a1") => ({
  id,
  language: "fr",
  options: DICTATION,
  words: Object.entries(words).map(([item, entry]) => ({ item, entry })),
});
const linesOf = ({ pupils }) => pupils.map(({ name, lines }) => [name, lines.length]);

test("« Louis E. » is not « Louise », but « lea » is « Léa »", () => {
  const results = ["Louise", "Léa", "Louis E.", "lea"].map((name) => result(name, [found("or")]));
  expect(linesOf(tableOf(filed(...results).toReversed()))).toEqual([
    ["Léa", 2],
    ["Louis E.", 1],
    ["Louise", 1],
  ]);
});

test("whatever becomes of the assignment, every mark stays under the word that was played", () => {
  const tour = (item, article, mark) => ({ ...mark, item, article });
  const marks = [missed("éléfant"), tour("tour", "le", missed("tour")), tour("tour_2", "la", known("tour"))];
  const elephant = { word: "éléphant", clue: "Il a une trompe." };
  const edited = assignmentOf({
    tour_2: { word: "tour", article: "la" },
    éléfant: elephant,
    neuf: { word: "neuf" },
  });
  const { columns, pupils } = tableOf(filed(result("Léa", marks)), edited);
  expect(columns.map(({ name, isRemoved }) => [name, isRemoved])).toEqual([
    ["la tour", false],
    ["éléfant", true],
    ["le tour", true],
  ]);
  expect(pupils[0].lines[0]).toMatchObject({
    marks: [marks[2], marks[0], marks[1]],
    tally: { known: 1, found: 0, missed: 2 },
  });
  expect(entriesOf(hardWords(columns))).toEqual([elephant]);
});

test("a result without articles borrows today's, but not from a twin word", () => {
  const marks = [found("or"), found("tour"), { ...missed("tour"), item: "tour_2" }];
  const today = assignmentOf({ or: { word: "or", article: "l'" }, tour: { word: "tour", article: "la" } });
  const { columns } = tableOf(filed(result("Léa", marks)), today);
  expect(columns.map(({ name }) => name)).toEqual(["l'or", "tour", "tour"]);
});

test("every hard word is listed, the worst first, with its commonest wrong spellings", () => {
  const others = Array.from({ length: 12 }, (_, place) => missed(`mot${place}`));
  const { columns } = tableOf(
    filed(
      result("Léa", [...others, found("bateau", "batau"), known("or")]),
      result("Tom", [missed("bateau", "BATO")]),
      result("Tom", [found("bateau", "bato")]),
      result("Zoé", [found("bateau", "bato")]),
      result("Mia", [found("bateau", "")]),
    ),
  );
  const words = hardWords(columns);
  expect(words).toHaveLength(13);
  expect(words[0]).toMatchObject({ name: "bateau", troubled: 4, tally: { known: 0, found: 4, missed: 1 } });
  expect(words[0].misspellings).toEqual([
    { text: "bato", count: 2 },
    { text: "batau", count: 1 },
  ]);
});

test("a class shows who has not handed in, and an unknown name goes to nobody", () => {
  const results = filed(result("lea", [found("or")]), result("Tomy", [found("or")]));
  const { pupils, missing } = tableOf(results, undefined, classOf(["Zoé", "Tom", "Léa"]));
  expect(pupils.map(({ name, pupil }) => [name, pupil?.id])).toEqual([
    ["Léa", "c1-2"],
    ["Tomy", undefined],
  ]);
  expect(missing.map(({ name }) => name)).toEqual(["Tom", "Zoé"]);
});

test("one pupil's revision is owed by that pupil alone, unless others play it", () => {
  const group = addOwnList(classOf(["Léa", "Tom", "Zoé"]), "c1-0", "list");
  const revision = assignmentOf({}, `${familyOfList("list")}-1`);
  const owing = (...results) => tableOf(filed(...results), revision, group).missing.map(({ name }) => name);
  expect([owing(), owing(result("Tom", [found("or")]))]).toEqual([["Léa"], ["Léa", "Zoé"]]);
});

test("over a period each word counts once, as it last went", () => {
  const group = classOf(["Tom", "Léa", "Zoé"]);
  const weeks = [
    [result("Léa", [missed("or", "ort"), known("as"), known("lit")]), result("Tom", [missed("or", "ore")])],
    [result("Léa", [known("or"), found("as"), missed("lit")], { left: [{ item: "nid", word: "nid" }] })],
    [result("Tom", [missed("lit")], { language: "en" })],
  ];
  const tables = weeks.map((week) => ({ sent: {}, table: tableOf(filed(...week), undefined, group) }));
  const [lea, tom, zoe] = followClass(group, tables);
  expect(lea.cells).toEqual([
    { tally: { known: 2, found: 0, missed: 1 }, isFinished: true },
    { tally: { known: 1, found: 1, missed: 1 }, isFinished: false },
    undefined,
  ]);
  // « as », found where nothing had to be written, stays known.
  expect([lea.tally, zoe.words]).toEqual([{ known: 2, found: 0, missed: 1 }, []]);
  const words = classWords([lea, tom, zoe]);
  expect(words.map(({ key, troubledNames }) => [key, ...troubledNames])).toEqual([
    ["fr or", "Tom"],
    ["fr lit", "Léa"],
    ["en lit", "Tom"],
    ["fr as"],
  ]);
  expect(wordsToRevise(words)).toMatchObject({ language: "fr", words: [{ name: "or" }, { name: "lit" }] });
});
