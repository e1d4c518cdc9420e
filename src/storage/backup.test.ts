import { expect, test } from "vitest";
import { memoryVault } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { exportBackup, importBackup } from "./backup.js";
import { addToHistory, loadHistory } from "./history.js";
import { isDuplicate, lessonOf, loadList, loadLists, removeList, saveList } from "./saved-lists.js";

const record = (id, at) => ({
  id,
  at,
  mode: "classic",
  language: "fr",
  word: "chat",
  guesses: "",
  won: false,
  misses: 0,
});
const list = (word) => ({
  id: "a",
  title: "Semaine",
  language: "fr",
  entries: [{ word }],
  options: DEFAULT_LESSON_OPTIONS,
});

async function device(games, word) {
  const made = memoryVault();
  await addToHistory(made.vault, games);
  await saveList(made.vault, list(word));
  return made;
}

test("importing merges, keeps both versions of a list, and changes nothing the second time", async () => {
  const file = await exportBackup((await device([record("x", 1), record("y", 3)], "élan")).vault);
  const { vault, files } = await device([record("x", 1), record("z", 4)], "loup");
  expect(await importBackup(vault, `\ufeff${file.normalize("NFD")}`)).toEqual({
    ok: true,
    value: { games: 1, lists: 1 },
  });
  expect((await loadHistory(vault)).map(({ id }) => id)).toEqual(["x", "y", "z"]);
  expect((await loadLists(vault)).map(({ entries }) => entries[0].word).sort()).toEqual(["loup", "élan"]);
  const before = new Map(files);
  expect(await importBackup(vault, file)).toEqual({ ok: true, value: { games: 0, lists: 0 } });
  expect(files).toEqual(before);
});

test.each([
  ["cut short", (file) => file.slice(0, -20), "damaged"],
  ["with one bad list", (file) => file.replace("lapin", "123"), "damaged"],
  ["with a path for an id", (file) => file.replace('"id":"a"', '"id":"../a"'), "damaged"],
  ["from a newer release", (file) => file.replace('"version":1', '"version":2'), "newer"],
])("a file %s changes nothing", async (_, spoil, problem) => {
  const file = await exportBackup((await device([record("x", 1)], "lapin")).vault);
  const { vault, files } = memoryVault();
  expect(await importBackup(vault, spoil(file))).toEqual({ ok: false, problem });
  expect(files.size).toBe(0);
});

test("a list is kept until it is removed", async () => {
  const { vault } = await device([], "lapin");
  expect(await loadList(vault, "a")).toEqual(list("lapin"));
  await removeList(vault, "a");
  expect(await loadLists(vault)).toEqual([]);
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

test("a list tells its duplicates as the import does", () => {
  const words = ["cœur", "côte", "côté", "Coeur", "aujourd'hui", "aujourd’hui"];
  const entries = [...words.map((word) => ({ word })), { word: "côte", group: "2" }];
  expect(entries.map((_, index) => isDuplicate(entries, index))).toEqual([
    true,
    false,
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(lessonOf({ ...list("x"), entries }).entries.map(({ word }) => word)).toEqual([
    "cœur",
    "côte",
    "côté",
    "aujourd'hui",
  ]);
});
