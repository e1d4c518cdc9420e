import { expect, test } from "vitest";
import { classOf } from "../../tests/results.js";
import {
  addPupils,
  classOfAssignment,
  mergeClasses,
  pupilNamed,
  rememberName,
  renamePupil,
  send,
} from "./class.js";
import { readNames } from "./names.js";

const whoIs = (group, name) => pupilNamed(group, name)?.name;

test("only case and accents are ignored, and never where two pupils could be meant", () => {
  const group = classOf(["Louise", "Louis E.", "Anne-Lise", "René", "Renè"]);
  const names = ["LOUISE", "louis e.", "Louis E", "Anne Lise", "rené", "Rene", "Lou"];
  expect(names.map((name) => whoIs(group, name))).toEqual([
    "Louise",
    "Louis E.",
    undefined,
    undefined,
    "René",
    undefined,
    undefined,
  ]);
});

test("an answer is remembered, can be changed, and never takes a classmate's own name", () => {
  const answered = rememberName(classOf(["Louis", "Louise"]), "Loulou", "c1-0");
  expect(whoIs(answered, "loulou")).toBe("Louis");
  const changed = rememberName(answered, "LOULOU", "c1-1");
  expect(changed.pupils.map(({ otherNames }) => otherNames)).toEqual([[], ["LOULOU"]]);
  expect(rememberName(changed, "louis", "c1-1")).toBe(changed);
});

test("a former name leads to its pupil until a newcomer bears it", () => {
  const group = classOf(["Louis", "Tom"]);
  expect(renamePupil(group, "c1-0", "tom")).toBe(group);
  const renamed = renamePupil(group, "c1-0", "Louis E.");
  expect(whoIs(renamed, "Louis")).toBe("Louis E.");
  expect(pupilNamed(addPupils(renamed, [{ id: "new", name: "Louis", otherNames: [] }]), "Louis").id).toBe(
    "new",
  );
});

test("an assignment goes to one class, and keeps its date when it is sent again", () => {
  const classes = [classOf([], ["a1", "a2"]), classOf([], [], "c2")];
  expect(send(classes, { id: "a1", title: "Corrigée", at: 99 }, "c1")[0].assignments).toEqual([
    { id: "a1", title: "Corrigée", at: 0 },
    { id: "a2", title: "a2", at: 1 },
  ]);
  const moved = send(classes, { id: "a1", title: "", at: 5 }, "c2");
  expect(["a1", "a2"].map((id) => classOfAssignment(moved, id).id)).toEqual(["c2", "c1"]);
});

test("merging adds what is missing, changes nothing that is there, and can be done twice", () => {
  const here = [renamePupil(classOf(["Léa"]), "c1-0", "Léa B.")];
  const backup = [
    rememberName(classOf(["Léa", "Tom"], ["a1", "a2"]), "Lélé", "c1-0"),
    classOf(["Zoé"], ["a1"], "c2"),
  ];
  const merged = mergeClasses(here, backup);
  expect(["Léa", "Lélé", "Tom"].map((name) => whoIs(merged[0], name))).toEqual(["Léa B.", "Léa B.", "Tom"]);
  expect(merged.map(({ assignments }) => assignments.length)).toEqual([2, 0]);
  expect(mergeClasses(merged, backup)).toEqual(merged);
});

test.each([
  "Léa\nLouis E.\nJean-Marc",
  "\ufeffPrénom\r\nLe\u0301a \r\n\r\n Louis\u00a0E.\r\nJean-Marc\r\n",
  "Léa, Louis E., Jean-Marc",
  "Léa;Louis E.;\nJean-Marc",
  "Léa\tLouis E.\tJean-Marc\n",
  "1. Léa\n2) Louis E.\n3\tJean-Marc",
  "Les élèves :\n- Léa\n• Louis E.\n* Jean-Marc",
  "Prénom\tNom\nLéa\t\nLouis\tE.\nJean-Marc\t",
  '"Léa"\n"Louis E."\n"Jean-Marc"',
])("names are read from %j", (text) => {
  expect(readNames(text)).toEqual({ names: ["Léa", "Louis E.", "Jean-Marc"] });
});

test("names that cannot make a class are refused with the cause", () => {
  expect(readNames("Léa\nTom\nléa").problem).toEqual({ kind: "twice", name: "léa" });
  expect(readNames("Tom", ["Tom"]).problem).toEqual({ kind: "twice", name: "Tom" });
  expect(readNames("Léa Tom Inès Louise Mohamed Camille").problem.kind).toBe("tooLong");
  expect(readNames("Léa\n".repeat(81)).problem).toEqual({ kind: "tooMany" });
});
