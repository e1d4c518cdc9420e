import { expect, test } from "vitest";
import { memoryVault, otherVault } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { addList, changeList, lessonOf, loadList, loadLists, removeList } from "./saved-lists.js";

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

test("a lesson keeps its id through corrections, and each group has its own", () => {
  const { id } = lessonOf(list("lapin"));
  expect(lessonOf({ ...list("loup"), title: "Autre" }).id).toBe(id);
  expect(lessonOf({ ...list("lapin"), group: "2" }).id).not.toBe(id);
});

test("a lesson has the ticked words of the chosen group, once each", () => {
  const entries = [
    { word: "un", group: "1" },
    { word: "deux", group: "1", unticked: true },
    { word: "Un", group: "2" },
    { word: "trois", group: "2" },
  ];
  const words = (group) => lessonOf({ ...list("x"), entries, group }).entries.map(({ word }) => word);
  expect([words(undefined), words("2")]).toEqual([
    ["un", "trois"],
    ["Un", "trois"],
  ]);
});

test("a lesson drops the same duplicates as the import", () => {
  const words = ["cœur", "côte", "côté", "Coeur", "aujourd'hui", "aujourd’hui"];
  const entries = [...words.map((word) => ({ word })), { word: "côte", group: "2" }];
  expect(lessonOf({ ...list("x"), entries }).entries.map(({ word }) => word)).toEqual([
    "cœur",
    "côte",
    "côté",
    "aujourd'hui",
  ]);
});
