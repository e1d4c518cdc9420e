import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classicMode } from "../src/modes/classic.js";
import { dailyMode } from "../src/modes/daily.js";
import { godMode } from "../src/modes/god.js";
import { lessonMode } from "../src/modes/lesson.js";
import { loadRiddle } from "../src/modes/riddle.js";
import { teamsMode } from "../src/modes/teams.js";
import { parseLink } from "../src/share/link.js";
import { reportOf } from "../src/share/results/inbox.js";
import { readBookmark } from "../src/share/scorm/bookmark.js";
import { importBackup } from "../src/storage/backup.js";
import { findDailyRecord, loadHistory } from "../src/storage/history.js";
import { loadAllReports } from "../src/storage/reports.js";
import { lessonOf, loadLists } from "../src/storage/saved-lists.js";
import { changeSettings, loadSettings } from "../src/storage/settings.js";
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
    expect(await findDailyRecord(vault, "fr", "2026-12-25")).toEqual(HISTORY[1]);
    expect(await loadLists(vault)).toEqual([LIST]);
    expect(await loadSettings(vault)).toEqual({ ...stored(FILES["settings.json"]), speaks: false });
    expect(await loadRiddle(vault)).toEqual(stored(FILES["game-riddle.json"]));
    expect(notices).toEqual([]);
  });

  test("the settings stay readable by lesson files already handed out", async () => {
    const { vault, files } = memoryVault(FILES);
    expect(await changeSettings(vault, { speaks: true })).toEqual({
      ...stored(FILES["settings.json"]),
      speaks: true,
    });
    expect(files.get("settings.json")).toBe(FILES["settings.json"]);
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
      title: LIST.title,
      interfaceLanguage: "fr",
    });
  });

  test("an export file", async () => {
    const { vault } = memoryVault();
    await importBackup(vault, Buffer.from(FILES["export.json"]));
    expect([await loadHistory(vault), await loadLists(vault)]).toEqual([HISTORY, [LIST]]);
  });
});

describe("version 2", () => {
  const FILES = fixtures(2);
  const HISTORY = historyOf(FILES);
  const LISTS = [stored(FILES["list-granja.json"]), stored(FILES["list-mer.json"])];
  const SETTINGS = stored(FILES["preferences.json"]);
  const { reports: REPORTS } = stored(FILES["results-i2tbfa-lvnocd.json"]);
  const lesson = () => parseLink(FILES["link.txt"]).value;
  const contentOf = (vault) =>
    Promise.all([loadHistory(vault), loadLists(vault), loadSettings(vault), loadAllReports(vault)]);

  test("the history, the lists, the settings and the results, stored or exported", async () => {
    const { vault, notices } = memoryVault(FILES);
    expect(await contentOf(vault)).toEqual([HISTORY, LISTS, SETTINGS, [REPORTS]]);
    expect(await findDailyRecord(vault, "fr", "2026-12-25")).toEqual(HISTORY[1]);
    expect(notices).toEqual([]);
    const empty = memoryVault().vault;
    await importBackup(empty, Buffer.from(FILES["export.json"]));
    expect(await contentOf(empty)).toEqual([HISTORY, LISTS, SETTINGS, [REPORTS]]);
  });

  test("a link, whose id is still that of its list and of its results", () => {
    expect(lesson()).toEqual({ ...lessonOf(LISTS[0]), interfaceLanguage: "en" });
    expect(lesson().id).toBe(REPORTS[0].lessonId);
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
    expect(reportOf(lesson(), pupil.attemptId, pupil.standing.progress)).toEqual(REPORTS[0]);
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
