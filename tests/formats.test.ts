import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classicMode } from "../src/modes/classic.js";
import { dailyMode } from "../src/modes/daily.js";
import { godMode } from "../src/modes/god.js";
import { lessonMode, resultOf } from "../src/modes/lesson.js";
import { takeTurn } from "../src/modes/lesson-turns.js";
import { loadRiddle } from "../src/modes/riddle.js";
import { teamsMode } from "../src/modes/teams.js";
import { parseLink } from "../src/share/link.js";
import { readCode } from "../src/share/results/link.js";
import { readBookmark } from "../src/share/scorm/bookmark.js";
import { parseTabletLink } from "../src/share/tablet-link.js";
import { importBackup } from "../src/storage/backup.js";
import { findRecord, loadHistory } from "../src/storage/history.js";
import { loadOutbox } from "../src/storage/outbox.js";
import { loadAllFiled } from "../src/storage/register.js";
import { lessonOf, loadLists } from "../src/storage/saved-lists.js";
import { loadSettings } from "../src/storage/settings.js";
import { loadRosters } from "../src/storage/tablet.js";
import { memoryVault, opened, RULES, readWordFile, services } from "./doubles.js";

// What users stored with each version. These files never change: a later release must open them whole.
function fixtures(version) {
  const folder = `tests/fixtures/v${version}`;
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]),
  );
}

const stored = (text) => ({ ...JSON.parse(text), version: undefined });
const historyOf = (files) => files["history.jsonl"].split("\n").filter(Boolean).map(stored);

/** The lists without the assignments, which earlier versions did not record. */
const draftsIn = async (vault) => (await loadLists(vault)).map(({ assignments, ...draft }) => draft);

function resumed(files, makeMode) {
  const lent = services(memoryVault(files).vault, { now: new Date(2026, 11, 25, 12).getTime() });
  return opened(makeMode(lent), lent);
}

describe("version 1", () => {
  const FILES = fixtures(1);
  const HISTORY = historyOf(FILES);
  const { cluesShown, ...options } = stored(FILES["list-semaine12.json"]).options;
  const offer = cluesShown ? "given" : "asked";
  const help = { picture: offer, clue: offer, spokenWord: "never", firstLetter: false, nudge: true };
  const LIST = { ...stored(FILES["list-semaine12.json"]), options: { ...options, help, asksResults: false } };

  test("the history, a list, the settings and a riddle", async () => {
    const { vault, notices } = memoryVault(FILES);
    expect(await loadHistory(vault)).toEqual(HISTORY);
    expect(await findRecord(vault, "daily-fr-2026-12-25")).toEqual(HISTORY[1]);
    expect(await draftsIn(vault)).toEqual([LIST]);
    expect(await loadSettings(vault)).toMatchObject({
      ...JSON.parse(JSON.stringify(stored(FILES["settings.json"]))),
      speaks: false,
    });
    expect(await loadRiddle(vault)).toEqual(stored(FILES["game-riddle.json"]));
    expect(notices).toEqual([]);
  });

  test("a daily game, and a game against God that goes on", async () => {
    const daily = await resumed(FILES, (lent) => dailyMode(readWordFile, "fr", lent));
    expect(daily.view).toMatchObject({ day: "2026-12-25", status: "won", missed: ["W"] });
    const god = await resumed(FILES, ({ think }) => godMode(readWordFile, think, { language: "fr" }, RULES));
    await god.guess("w");
    expect(god.view).toMatchObject({ mode: "god", missed: ["Z", "W"], helped: true });
  });

  test("the place in a lesson, whether it came from its list or from its link", async () => {
    const fromLink = { "game-lesson-9rvbdb.json": FILES["game-lesson-semaine12.json"] };
    for (const [files, mode] of [
      [FILES, lessonMode(lessonOf(LIST), LIST.id)],
      [fromLink, lessonMode(parseLink(FILES["link.txt"]).value)],
    ]) {
      const session = await resumed(files, () => mode);
      expect([session.view.pattern, session.standing.progress]).toMatchObject([
        "O___",
        { place: 2, missed: ["écureuil"] },
      ]);
      await session.guess("œuf");
      expect(session.standing.progress).toMatchObject({ found: ["œuf"], missed: ["écureuil"] });
    }
  });

  test("a link, with the rules and the language that it had", () => {
    expect(parseLink(FILES["link.txt"]).value).toEqual({
      ...lessonOf(LIST),
      id: undefined,
      version: undefined,
      title: LIST.title,
      interfaceLanguage: "fr",
    });
  });

  test("an export file", async () => {
    const { vault } = memoryVault();
    await importBackup(vault, Buffer.from(FILES["export.json"]));
    expect([await loadHistory(vault), await draftsIn(vault)]).toEqual([HISTORY, [LIST]]);
  });
});

describe("version 2", () => {
  const FILES = fixtures(2);
  const HISTORY = historyOf(FILES);
  const LISTS = ["granja", "mer"].map((id) => ({ ...stored(FILES[`list-${id}.json`]), lessonId: undefined }));
  const SETTINGS = stored(FILES["preferences.json"]);
  const [{ lessonId, pupil: name, ...report }] = stored(FILES["results-i2tbfa-lvnocd.json"]).reports;
  const RESULT = { ...report, assignmentId: lessonId, name, left: [] };
  const lesson = () => parseLink(FILES["link.txt"]).value;
  const contentOf = (vault) =>
    Promise.all([loadHistory(vault), draftsIn(vault), loadSettings(vault), loadAllFiled(vault)]);

  test("the history, the lists, the settings and the results, stored or exported", async () => {
    const { vault, notices } = memoryVault(FILES);
    expect(await contentOf(vault)).toEqual([HISTORY, LISTS, SETTINGS, [{ result: RESULT }]]);
    expect(await findRecord(vault, "daily-fr-2026-12-25")).toEqual(HISTORY[1]);
    expect(notices).toEqual([]);
    const empty = memoryVault().vault;
    await importBackup(empty, Buffer.from(FILES["export.json"]));
    expect(await contentOf(empty)).toEqual([HISTORY, LISTS, SETTINGS, [{ result: RESULT }]]);
  });

  test("a link, whose id is still that of its list and of its results", async () => {
    const [granja, mer] = await loadLists(memoryVault(FILES).vault);
    expect(lessonOf(granja)).toEqual({ ...lesson(), version: 1, interfaceLanguage: undefined });
    expect([lesson().id, lessonOf(mer).id]).toEqual([RESULT.assignmentId, "abc123"]);
  });

  test("a classic game, a daily game and a game against God", async () => {
    const classic = await resumed(FILES, () => classicMode(readWordFile, { language: "fr" }, RULES));
    expect(classic.view).toMatchObject({ missed: ["W"], nudge: "S", helped: true, hint: { picture: "🎒" } });
    const daily = await resumed(FILES, (lent) => dailyMode(readWordFile, "fr", lent));
    expect(daily.view).toMatchObject({ day: "2026-12-25", status: "won", missed: ["W"] });
    const god = await resumed(FILES, ({ think }) => godMode(readWordFile, think, { language: "fr" }, RULES));
    await god.guess("w");
    expect(god.view).toMatchObject({ pattern: "_____", missed: ["Z", "W"] });
  });

  test("a pupil's finished lesson, and a match between teams", async () => {
    const pupil = await resumed(FILES, () => lessonMode(lesson()));
    expect(resultOf(lesson(), pupil.attempt)).toMatchObject(RESULT);
    const match = await resumed(FILES, () => teamsMode(lesson()));
    expect([match.view.pattern, match.standing.teams]).toMatchObject([
      "VA_A",
      [
        { name: "Bleus", score: 0, hasTurn: true },
        { name: "Rouges", score: 1 },
      ],
    ]);
  });

  test("the place that a learning platform keeps for this lesson", async () => {
    const bookmark = readFileSync("tests/fixtures/scorm/v1-bookmark.txt", "utf8");
    const { marks, round } = await readBookmark(lesson(), bookmark, "id");
    expect(marks).toMatchObject([{ word: "niño", found: true, misses: 1 }]);
    expect(round.board.turns.map(({ guess }) => guess)).toEqual(["V", "A", "Z"]);
  });
});

describe("version 3", () => {
  const FILES = fixtures(3);
  const LIST = stored(FILES["list-hiver.json"]);
  const { kept: KEPT } = stored(FILES["outbox.json"]);
  const lesson = () => parseLink(FILES["link.txt"]).value;

  test("a list with its corrected assignment, and the link to it", async () => {
    expect(await loadLists(memoryVault(FILES).vault)).toEqual([LIST]);
    expect(lesson()).toEqual({ ...lessonOf(LIST), interfaceLanguage: "en" });
    expect(lesson()).toMatchObject({ version: 2, items: ["éléfant", "neige", "tour_2"] });
  });

  test("a class tablet's names and results, stored or in their links", async () => {
    const { vault } = memoryVault(FILES);
    const roster = { id: "cp", name: "CP", pupils: ["Léa", "Louis E."] };
    expect([await loadRosters(vault), await loadOutbox(vault)]).toEqual([[roster], KEPT]);
    expect(parseTabletLink(FILES["tablet-link.txt"]).value).toEqual(roster);
    expect(readCode(readFileSync("tests/fixtures/results/v2-link.txt", "utf8")).value).toEqual({
      results: KEPT.map(({ result }) => result),
      run: { id: "r1", place: 2, total: 3 },
    });
  });

  test("one pupil's finished dictation, and another's that was set aside", async () => {
    const { vault } = memoryVault(FILES);
    const session = await opened(lessonMode(lesson()), services(vault));
    expect(resultOf(lesson(), session.attempt)).toEqual(KEPT[1].result);
    await takeTurn(vault, session, lesson(), { name: "Louis E." });
    expect(session.view).toMatchObject({ written: "la nège", missed: ["Z"], misses: 2 });
  });
});
