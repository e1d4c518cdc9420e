import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryVault } from "../../tests/doubles.js";
import { planOf } from "../classroom/hand-out.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { describeImport } from "../text/describe-import.js";
import { exportBackup, importBackup, makeBackup } from "./backup.js";
import { addToHistory, loadHistory } from "./history.js";
import { holdsTeachersWork, isLarge, KINDS, kindOf } from "./keys.js";
import { addList, changeList, handOut, loadLists } from "./saved-lists.js";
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
    value: { taken: { history: 1, lists: 1 }, left: { history: 1 }, keptTwice: ["Semaine"] },
  });
  expect((await loadHistory(vault)).map(({ id }) => id)).toEqual(["x", "y", "z"]);
  expect((await loadLists(vault)).map(({ entries }) => entries[0].word).sort()).toEqual(["loup", "élan"]);
  const before = new Map(files);
  expect(await importText(vault, file)).toEqual({
    ok: true,
    value: { taken: {}, left: { history: 2, lists: 1 }, keptTwice: [] },
  });
  expect(files).toEqual(before);
});

test.each([
  ["cut short", (file) => file.slice(0, -20), "damaged"],
  ["with one bad list", (file) => file.replace("lapin", "123"), "damaged"],
  ["with a path for an id", (file) => file.replace('"id":"a"', '"id":"../a"'), "damaged"],
  ["from a newer release", (file) => file.replace('"version":3', '"version":4'), "newer"],
  ["with a newer list", (file) => file.replace('"lists":[{"version":3', '"lists":[{"version":4'), "newer"],
  ["with a game that is no object", (file) => file.replace('"history":[', '"history":[null,'), "damaged"],
  ["with a misnamed part", (file) => file.replace("history", "story"), "damaged"],
  ["with a history that is no list", (file) => file.replace(/"history":\[.*?\]/, '"history":4'), "damaged"],
  ["that is empty", () => "", "damaged"],
  ["that nests without end", () => "[".repeat(1e6), "damaged"],
  ["with a part that no version has", (file) => file.replace('"outbox":[', '"inbox":[{}'), "damaged"],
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
  expect(JSON.parse(await exportBackup(vault))).toEqual(JSON.parse(file));
});

test("a file longer than the pieces in which it is parsed keeps its accents", async () => {
  const games = Array.from({ length: 3000 }, (_, at) => ({ ...record(`g${at}`, at), clue: "€".repeat(500) }));
  const { vault } = memoryVault();
  await importText(vault, await exportBackup((await device(games, "loup")).vault));
  expect(await loadHistory(vault)).toEqual(games);
});

test("settings merge one by one, and the import says what it left", async () => {
  const [source, used] = [memoryVault().vault, memoryVault().vault];
  await changeSettings(source, {
    lives: 12,
    theme: "mer",
    appearance: "dark",
    god: { length: 5 },
    voices: { fr: "A" },
  });
  await changeSettings(used, { lives: 3, level: "hard", theme: undefined, voices: { en: "B" } });
  const { value } = await importText(used, await exportBackup(source));
  expect(await loadSettings(used)).toMatchObject({
    lives: 3,
    level: "hard",
    theme: "mer",
    appearance: "dark",
    god: { length: 5 },
    voices: { fr: "A", en: "B" },
  });
  expect(describeImport(value, "fr")).toEqual([
    "Pendu a repris 4 réglages.",
    "1 réglage garde la valeur choisie ici.",
  ]);
});

test("a list that differs only by its rules is kept", async () => {
  const [source, here] = [await device([record("x", 1)], "loup"), await device([record("x", 1)], "loup")];
  await changeList(source.vault, "a", (one) => ({ ...one, options: { ...one.options, lives: 3 } }));
  const { value } = await importText(here.vault, await exportBackup(source.vault));
  expect((await loadLists(here.vault)).map(({ options }) => options.lives).sort()).toEqual([3, 9]);
  expect(describeImport(value, "en")).toEqual([
    "Pendu restored 1 list.",
    "Both versions are kept of: Semaine.",
    "Already on this device: 1 game.",
  ]);
});

test("an assignment ends in one list alone, at its latest version, whichever side has that", async () => {
  const give = async (vault) => handOut(vault, "a", planOf((await loadLists(vault))[0]).assignment);
  const versions = async ({ vault }) =>
    (await loadLists(vault)).flatMap(({ title, assignments = [] }) =>
      assignments.map(({ version }) => [title, version]),
    );
  const [home, school] = [await device([], "loup"), await device([], "loup")];
  await give(home.vault);
  await importText(school.vault, await exportBackup(home.vault));
  expect(await versions(school)).toEqual([["Semaine", 1]]);
  const older = await exportBackup(school.vault);
  await changeList(home.vault, "a", (one) => ({ ...one, title: "Corrigée" }));
  await give(home.vault);
  await importText(school.vault, await exportBackup(home.vault));
  await importText(home.vault, older);
  expect([await versions(home), await versions(school)]).toEqual([[["Corrigée", 2]], [["Corrigée", 2]]]);
});

test("no backup is made of what cannot all be read, or could not be imported again", async () => {
  const { vault, disk, files } = await device([record("x", 1)], "loup");
  const { value: file } = await makeBackup(vault);
  expect(await makeBackup(vault, file.length - 1)).toEqual({ ok: false, problem: "too-large" });
  files.set("list-b.json", '{"version":99}');
  expect(await makeBackup(vault)).toEqual({ ok: false, problem: "newer" });
  disk.isUnreadable = true;
  expect(await makeBackup(vault)).toEqual({ ok: false, problem: "unreadable" });
  expect(await importText(vault, file)).toEqual({ ok: false, problem: "cannot-read" });
});

test("an import that a full disk refuses is never reported as done, even the second time", async () => {
  const file = await exportBackup((await device([record("x", 1)], "loup")).vault);
  const { vault, disk } = memoryVault();
  disk.isFull = true;
  const refusal = { ok: false, problem: "cannot-save" };
  expect([await importText(vault, file), await importText(vault, file)]).toEqual([refusal, refusal]);
});

const NOT_CARRIED = {
  source: "the file that a list was read from is the teacher's own",
  drafts: "half-typed text",
  game: "a game in progress belongs to its device",
  tablet: "restoring must not turn a computer into a class tablet",
  spare: "its lines go with the history's",
  settings: "they go with the preferences",
  attempt: "a copy of a line of the history",
};

test("version 3 opens whole, is what is written, and brings back every kind of key that is worth it", async () => {
  const file = readFileSync("tests/fixtures/v3/export.json", "utf8");
  const { vault, files } = memoryVault();
  const { value } = await importText(vault, file);
  expect(describeImport(value, "fr")).toEqual([
    "Pendu a repris 2 listes, 1 classe, 1 résultat, 1 résultat à rendre, 12 réglages et 2 parties.",
  ]);
  expect(JSON.parse(await exportBackup(vault))).toEqual(JSON.parse(file));
  const kinds = new Set([...files.keys()].map(kindOf));
  expect([...kinds, ...Object.keys(NOT_CARRIED)].sort()).toEqual(Object.keys(KINDS).sort());
  expect([...files.keys()].filter(holdsTeachersWork).every(isLarge)).toBe(true);
  expect((await importText(vault, file)).value.taken).toEqual({});
});
