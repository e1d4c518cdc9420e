import { expect, test, vi } from "vitest";
import { entries, memoryVault, otherVault } from "../../tests/doubles.js";
import { lessonId } from "../classroom/assignment.js";
import { planOf } from "../classroom/hand-out.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { recoverList } from "../share/recover.js";
import {
  addList,
  changeList,
  handOut,
  lessonOf,
  loadAssignment,
  loadList,
  loadLists,
  removeList,
} from "./saved-lists.js";

const list = (word) => ({
  id: "a",
  title: "Semaine",
  language: "fr",
  entries: [{ word }],
  options: DEFAULT_LESSON_OPTIONS,
});
const rename = (vault, title) => changeList(vault, "a", (latest) => ({ ...latest, title }));

test("undoing a deletion brings back another tab's edits, and no edit undoes a deletion", async () => {
  const device = memoryVault();
  const other = otherVault(device);
  await addList(device.vault, list("lapin"));
  await rename(other, "Corrigée");
  const removed = await removeList(device.vault, "a");
  await rename(other, "Trop tard");
  expect(await loadLists(other)).toEqual([]);
  await addList(device.vault, removed);
  await addList(other, list("loup"));
  expect(await loadList(other, "a")).toEqual({ ...list("lapin"), title: "Corrigée" });
});

test("an assignment is found by reading its own list alone", async () => {
  const device = memoryVault();
  for (const id of ["a", "b", "c"]) await addList(device.vault, { ...list("lapin"), id });
  const { assignment } = planOf(list("lapin"));
  await handOut(device.vault, "a", assignment);
  const read = vi.spyOn(device.store, "read");
  expect(await loadAssignment(otherVault(device), assignment.id)).toEqual(assignment);
  expect(read.mock.calls).toEqual([["list-a.json"]]);
  expect(await loadAssignment(device.vault, "unknown")).toBeUndefined();
});

test.each(["k3x9-1", undefined])(
  "a list made from a link with id %s can correct its assignment",
  async (id) => {
    const { vault } = memoryVault();
    const lesson = { ...list("x"), id, entries: entries("or", "as", "lu") };
    expect(await recoverList(vault, lesson, "first")).toBe("first");
    expect(await recoverList(vault, lesson, "again")).toBe("first");
    const { value } = await changeList(vault, "first", (latest) => ({
      ...latest,
      entries: entries("or", "as", "os"),
    }));
    expect(lessonOf(value)).toMatchObject({ id: lessonId(lesson), version: 2 });
    expect(await recoverList(vault, lesson, "as-it-was")).toBe("as-it-was");
    expect(lessonOf(await loadList(vault, "as-it-was")).id).not.toBe(lessonId(lesson));
  },
);

test("a lesson has the ticked words of the chosen group, once each", () => {
  const rows = [
    { word: "un", group: "1" },
    { word: "deux", group: "1", unticked: true },
    { word: "Un", group: "2" },
    { word: "trois", group: "2" },
  ];
  const words = (group) => lessonOf({ ...list("x"), entries: rows, group }).entries.map(({ word }) => word);
  expect([words(undefined), words("2")]).toEqual([
    ["un", "trois"],
    ["Un", "trois"],
  ]);
});

test("a lesson drops the same duplicates as the import", () => {
  const words = ["cœur", "côte", "côté", "Coeur", "aujourd'hui", "aujourd’hui"];
  const rows = [...words.map((word) => ({ word })), { word: "côte", group: "2" }];
  expect(lessonOf({ ...list("x"), entries: rows }).entries.map(({ word }) => word)).toEqual([
    "cœur",
    "côte",
    "côté",
    "aujourd'hui",
  ]);
});
