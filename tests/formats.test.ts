import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RIDDLE_FORMAT, RIDDLE_KEY } from "../src/modes/riddle.js";
import { lessonDealer } from "../src/session/dealers.js";
import { Session } from "../src/session/session.js";
import { parseLink } from "../src/share/link.js";
import { importBackup } from "../src/storage/backup.js";
import { loadAttempt, loadHistory } from "../src/storage/history.js";
import { lessonOf, loadLists } from "../src/storage/saved-lists.js";
import { SETTINGS_FORMAT, SETTINGS_KEY } from "../src/storage/settings.js";
import { memoryVault, services } from "./doubles.js";

// What users stored with version 1. These files never change: a later release must open them whole.
const FILES = Object.fromEntries(
  readdirSync("tests/fixtures/v1").map((name) => [name, readFileSync(`tests/fixtures/v1/${name}`, "utf8")]),
);

const stored = (text) => ({ ...JSON.parse(text), version: undefined });
const HISTORY = FILES["history.jsonl"].split("\n").filter(Boolean).map(stored);
const LIST = stored(FILES["list-semaine12.json"]);

async function resumed(slot, dealer) {
  const session = new Session(services(memoryVault(FILES).vault), { slot });
  await session.resume(dealer);
  return session;
}

test("the history, a list, the settings and a riddle", async () => {
  const { vault, notices } = memoryVault(FILES);
  expect(await loadHistory(vault)).toEqual(HISTORY);
  expect(await loadAttempt(vault, "fr")).toEqual(HISTORY[1]);
  expect(await loadLists(vault)).toEqual([LIST]);
  expect(await vault.load(SETTINGS_KEY, SETTINGS_FORMAT)).toEqual(stored(FILES[SETTINGS_KEY]));
  expect(await vault.load(RIDDLE_KEY, RIDDLE_FORMAT)).toEqual(stored(FILES[RIDDLE_KEY]));
  expect(notices).toEqual([]);
});

test("a daily game, and a game against God that goes on", async () => {
  expect((await resumed("daily-fr")).view).toMatchObject({ day: "2026-12-25", status: "won", missed: ["W"] });
  const god = await resumed("god");
  await god.guess("w");
  expect(god.view).toMatchObject({ mode: "god", missed: ["Z", "W"], helped: true });
});

test("the place in a lesson, whether it comes from its list or from its link", async () => {
  for (const lesson of [lessonOf(LIST), parseLink(FILES["link.txt"]).value]) {
    const session = await resumed("lesson-semaine12", lessonDealer(lesson));
    expect([session.view?.pattern, session.progress]).toMatchObject([
      "O___",
      { place: 2, missed: ["écureuil"] },
    ]);
  }
});

test("a link", () => {
  expect(parseLink(FILES["link.txt"])).toEqual({ ok: true, value: lessonOf(LIST) });
});

test("an export file", async () => {
  const { vault } = memoryVault();
  await importBackup(vault, FILES["export.json"]);
  expect([await loadHistory(vault), await loadLists(vault)]).toEqual([HISTORY, [LIST]]);
});
