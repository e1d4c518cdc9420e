import { expect, test } from "vitest";
import { memoryVault } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { exportBackup, importBackup } from "./backup.js";
import { addToHistory, loadHistory } from "./history.js";
import { addList, loadLists } from "./saved-lists.js";
import { changeSettings, loadSettings } from "./settings.js";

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

const importText = (vault, text) => importBackup(vault, Buffer.from(text));

async function device(games, word) {
  const made = memoryVault();
  await addToHistory(made.vault, games);
  await addList(made.vault, list(word));
  return made;
}

test("importing merges, keeps both versions of a list, and changes nothing the second time", async () => {
  const file = await exportBackup((await device([record("x", 1), record("y", 3)], "élan")).vault);
  const { vault, files } = await device([record("x", 1), record("z", 4)], "loup");
  expect(await importText(vault, `\ufeff${file.normalize("NFD")}`)).toEqual({
    ok: true,
    value: { games: 1, lists: 1 },
  });
  expect((await loadHistory(vault)).map(({ id }) => id)).toEqual(["x", "y", "z"]);
  expect((await loadLists(vault)).map(({ entries }) => entries[0].word).sort()).toEqual(["loup", "élan"]);
  const before = new Map(files);
  expect(await importText(vault, file)).toEqual({ ok: true, value: { games: 0, lists: 0 } });
  expect(files).toEqual(before);
});

test.each([
  ["cut short", (file) => file.slice(0, -20), "damaged"],
  ["with one bad list", (file) => file.replace("lapin", "123"), "damaged"],
  ["with a path for an id", (file) => file.replace('"id":"a"', '"id":"../a"'), "damaged"],
  ["from a newer release", (file) => file.replace('"version":2', '"version":3'), "newer"],
  ["with a newer list", (file) => file.replace('"lists":[{"version":2', '"lists":[{"version":3'), "newer"],
  ["with a game that is no object", (file) => file.replace('"history":[', '"history":[null,'), "damaged"],
  ["with a misnamed part", (file) => file.replace("history", "story"), "damaged"],
  ["with a history that is no list", (file) => file.replace(/"history":\[.*?\]/, '"history":4'), "damaged"],
  ["of another program", (file) => file.replace("pendu-backup", "other"), "damaged"],
  ["followed by junk", (file) => `${file}junk`, "damaged"],
])("a file %s changes nothing", async (_, spoil, problem) => {
  const file = await exportBackup((await device([record("x", 1)], "lapin")).vault);
  const { vault, files } = memoryVault();
  expect(await importText(vault, spoil(file))).toEqual({ ok: false, problem });
  expect(files.size).toBe(0);
});

test("a file that was laid out again, with braces and quotes in its texts, gives the same", async () => {
  const source = await device([{ ...record("x", 1), clue: 'Un "{" et un \\' }], "}a{");
  const file = JSON.stringify(JSON.parse(await exportBackup(source.vault)), null, "\t").replaceAll(
    "\n",
    "\r\n",
  );
  const { vault } = memoryVault();
  await importText(vault, file);
  expect(await exportBackup(vault)).toBe(await exportBackup(source.vault));
});

test("settings travel in the export, and replace none that were chosen here", async () => {
  const source = memoryVault().vault;
  await changeSettings(source, { lives: 12 });
  const file = await exportBackup(source);
  const [fresh, used] = [memoryVault().vault, memoryVault().vault];
  await changeSettings(used, { lives: 3 });
  await Promise.all([importText(fresh, file), importText(used, file)]);
  expect([await loadSettings(fresh), await loadSettings(used)]).toMatchObject([{ lives: 12 }, { lives: 3 }]);
});
