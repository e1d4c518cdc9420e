import { expect, test } from "vitest";
import { entries, guessAll, memoryVault, opened, otherVault, services } from "../../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import { exportBackup, importBackup } from "../../storage/backup.js";
import { holdsReports, loadAllReports, loadReports, removeReports } from "../../storage/reports.js";
import { addList, changeList, lessonOf, loadList, removeList } from "../../storage/saved-lists.js";
import { writeResultsCsv } from "../../text/results-csv.js";
import { makeFragment, parseLink } from "../link.js";
import { recoverList } from "../recover.js";
import { fileAtHome, receive, reportOf } from "./inbox.js";
import { classTable } from "./table.js";

const LIST = {
  id: "week",
  title: "Semaine",
  language: "fr",
  entries: [
    { word: "or", clue: "Métal", group: "1" },
    { word: "as", group: "1" },
    { word: "lu", group: "2" },
  ],
  group: "1",
  options: { ...DEFAULT_LESSON_OPTIONS, lives: 1, asksResults: true },
};
const LESSON = lessonOf(LIST);
const clock = { now: Date.UTC(2027, 0, 1, 12) };

async function played(name, guesses, lesson = LESSON, vault = undefined) {
  const session = await opened(lessonMode(lesson), services(vault, clock));
  await session.restart(undefined, [name]);
  for (const guess of guesses) {
    await session.next();
    await guessAll(session, [guess]);
  }
  return { session, report: reportOf(lesson, session.attemptId, session.standing.progress) };
}

const resultOf = async (...args) => (await played(...args)).report;
const read = (...reports) => reports.map((value) => ({ ok: true, value: { ...value } }));

async function teacher() {
  const device = memoryVault();
  await addList(device.vault, LIST);
  return device;
}

test("a result goes to its week after a correction or a deletion, and counts once", async () => {
  const { vault } = await teacher();
  const [lea, tom] = [await resultOf("Léa", ["or", "z"]), await resultOf("Tom", ["or", "as"])];
  const corrected = [{ word: "ours", group: "1" }, ...LIST.entries.slice(1)];
  await changeList(vault, "week", (list) => ({ ...list, group: "2", entries: corrected }));
  expect(await receive(vault, read(lea, lea))).toMatchObject({
    added: [lea],
    repeated: [lea],
    isSaved: true,
  });
  await removeList(vault, "week");
  expect(await receive(vault, read(lea, tom))).toMatchObject({ added: [tom], repeated: [lea] });
  expect(await loadAllReports(vault)).toEqual([[lea, tom]]);
});

test("a week's result is still taken once that week has been renamed", async () => {
  const { vault } = await teacher();
  const lea = await resultOf("Léa", ["or", "z"]);
  const renamed = LIST.entries.map((entry) => ({ ...entry, group: "Rentrée" }));
  await changeList(vault, "week", (list) => ({ ...list, group: undefined, entries: renamed }));
  expect((await receive(vault, read(lea))).added).toEqual([{ ...lea, title: "Semaine · 1" }]);
});

test("an unreadable result changes nothing, nor does one for another lesson with the same words", async () => {
  const { vault, files } = await teacher();
  const stray = await resultOf("Léa", ["or", "as"], { ...LESSON, id: "other" });
  const before = new Map(files);
  const receipt = await receive(vault, [...read(stray), { ok: false, problem: "newer" }]);
  expect(receipt).toMatchObject({ added: [], strays: [stray], unreadable: ["newer"] });
  expect(await fileAtHome(vault, stray)).toBe(false);
  expect(files).toEqual(before);
});

test.each([LESSON.id, undefined])(
  "a list recovered from a link with id %s gets its results after a correction",
  async (id) => {
    const { vault } = memoryVault();
    const lesson = parseLink(makeFragment({ ...LESSON, id, interfaceLanguage: "en" }).value).value;
    expect(await recoverList(vault, lesson, "first")).toBe("first");
    expect(await recoverList(vault, lesson, "again")).toBe("first");
    const { value: list } = await changeList(vault, "first", (latest) => ({
      ...latest,
      entries: entries("or", "os"),
    }));
    expect(await recoverList(vault, lesson, "as-it-was")).toBe("as-it-was");
    await receive(vault, read(await resultOf("Tom", ["or", "as"], lesson)));
    expect(await loadReports(vault, lessonOf(list).id)).toMatchObject([{ pupil: "Tom" }]);
    expect(await loadReports(vault, lessonOf(await loadList(vault, "as-it-was")).id)).toEqual([]);
  },
);

test("a finished result outlasts a reload until it is filed, and then leaves no name behind", async () => {
  const device = await teacher();
  const reload = async () => (await opened(lessonMode(LESSON), services(otherVault(device)))).standing;
  const { session, report } = await played("Léa", ["or", "z"], LESSON, device.vault);
  expect(await reload()).toMatchObject({ isOver: true, progress: { players: { names: ["Léa"] } } });
  expect(await fileAtHome(device.vault, report)).toBe(true);
  await session.forgetPlayers();
  expect(device.files.has("history.jsonl")).toBe(false);
  const { isOver, progress } = await reload();
  expect([isOver, reportOf(LESSON, "any", progress)]).toEqual([false, undefined]);
  expect([...device.files].flatMap(([key, text]) => (text.includes("Léa") ? holdsReports(key) : []))).toEqual(
    [true],
  );
});

test("results are in the export and the erasure, and a removal spares another tab's addition", async () => {
  const device = await teacher();
  const [lea, tom] = [await resultOf("Léa", ["or", "z"]), await resultOf("Tom", ["z", "z"])];
  await receive(device.vault, read(lea));
  await receive(otherVault(device), read(tom));
  await removeReports(device.vault, [lea]);
  const backup = Buffer.from(await exportBackup(device.vault));
  await device.vault.erase();
  expect(device.files.size).toBe(0);
  expect((await importBackup(device.vault, backup)).value).toEqual({ games: 0, lists: 1, results: 1 });
  expect((await importBackup(device.vault, backup)).value).toEqual({ games: 0, lists: 0 });
  expect(await loadAllReports(device.vault)).toEqual([[tom]]);
});

test("a full disk is told", async () => {
  const { vault, disk } = await teacher();
  const lea = await resultOf("Léa", ["or", "z"]);
  disk.isFull = true;
  expect([(await receive(vault, read(lea))).isSaved, await fileAtHome(vault, lea)]).toEqual([false, false]);
});

test("the table groups a pupil's attempts, ranks the missed words, and exports no formula", async () => {
  const reports = [
    await resultOf("Léa", ["z", "z"]),
    await resultOf("=1+1", ["or", "z"]),
    await resultOf("lea", ["or", "z"]),
  ];
  const table = classTable(reports.toReversed(), {
    ...LESSON,
    entries: [{ word: "neuf" }, { ...LESSON.entries[0], article: "l'" }],
  });
  expect(table.mostMissed).toEqual([
    { item: "as", entry: { word: "as" }, name: "as", missedBy: 2, playedBy: 2 },
    {
      item: "or",
      entry: { word: "or", article: "l'", clue: "Métal" },
      name: "l'or",
      missedBy: 1,
      playedBy: 2,
    },
  ]);
  expect(
    writeResultsCsv(table, "fr")
      .replace(/2027-01-0\d/g, "DAY")
      .split("\r\n"),
  ).toEqual([
    "\ufeffÉlève;Essai;Date;Mots trouvés;Mots joués;Erreurs;l'or;as",
    `'=1+1;1;DAY;1;2;1;"trouvé, 0 erreur";"manqué, 1 erreur"`,
    'Léa;1;DAY;0;2;2;"manqué, 1 erreur";"manqué, 1 erreur"',
    'Léa;2;DAY;1;2;1;"trouvé, 0 erreur";"manqué, 1 erreur"',
    "",
  ]);
  const helped = { ...reports[0], marks: [{ ...reports[0].marks[0], asked: ["clue"], helped: true }] };
  expect(writeResultsCsv(classTable([helped]), "en")).toContain('"missed, 1 miss, clue, nudge"');
});
