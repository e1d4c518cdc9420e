import { afterEach, expect, test, vi } from "vitest";
import { memoryVault, readWordFile, services } from "../../tests/doubles.js";
import { Session } from "../session/session.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { loadHistory } from "../storage/history.js";
import { dailyEntry } from "../words/daily.js";
import { addDays, dayOf, nextMidnight } from "../words/days.js";
import { openDaily } from "./daily.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Europe/Paris", "2027-03-28", "2027-03-27T23:00Z", "2027-03-28T22:00Z"],
  ["Europe/Paris", "2027-10-31", "2027-10-30T22:00Z", "2027-10-31T23:00Z"],
  ["America/Montreal", "2027-03-14", "2027-03-14T05:00Z", "2027-03-15T04:00Z"],
  ["America/Montreal", "2027-11-07", "2027-11-07T04:00Z", "2027-11-08T05:00Z"],
  ["Pacific/Noumea", "2027-01-01", "2026-12-31T13:00Z", "2027-01-01T13:00Z"],
])("in %s, %s runs from local midnight to local midnight", (zone, day, start, end) => {
  vi.stubEnv("TZ", zone);
  const [first, next] = [Date.parse(start), Date.parse(end)];
  const days = [first - 1, first, next - 1, next].map((moment) => dayOf(new Date(moment)));
  expect(days).toEqual([addDays(day, -1), day, day, addDays(day, 1)]);
  expect(nextMidnight(new Date(first)).getTime()).toBe(next);
});

test("the schedule starts over beyond either end", async () => {
  const read = async () => "header\n2027-01-01\tun\t\tA\n2027-01-02\tdeux\t\tB\n2027-01-03\ttrois\t\tC\n";
  const days = ["2026-12-31", "2027-01-01", "2027-01-03", "2027-01-05"];
  const words = await Promise.all(days.map(async (day) => (await dailyEntry(read, "fr", day)).word));
  expect(words).toEqual(["trois", "un", "trois", "deux"]);
});

async function open(vault, day = "2027-01-01") {
  const session = new Session(services(vault), { slot: "daily-fr" });
  await openDaily(session, readWordFile, "fr", day);
  return session;
}

test("a day's game is resumed, stays finished, and gives way to the next day's", async () => {
  const { vault } = memoryVault();
  await (await open(vault)).guess("e");
  const resumed = await open(vault);
  expect(resumed.view).toMatchObject({ tried: ["E"], rules: { lives: 7, accents: "fold" } });
  await resumed.resign();
  expect((await open(vault)).view.status).toBe("lost");
  await (await open(vault, "2027-01-02")).guess("a");
  expect((await open(vault, "2027-01-03")).view).toMatchObject({ day: "2027-01-03", tried: [] });
});

test("only the first attempt counts, in two windows or on two devices", async () => {
  const { vault } = memoryVault();
  const [first, second, third] = [await open(vault), await open(vault), await open(vault)];
  await first.guess((await dailyEntry(readWordFile, "fr", "2027-01-01")).word);
  expect(await second.guess("e")).toMatchObject({ reason: "game-over" });
  expect(second.view.status).toBe("won");
  await third.resign();
  expect(third.view.status).toBe("won");
  expect(await loadHistory(vault)).toMatchObject([{ won: true }]);
  expect((await open(vault)).view.status).toBe("won");

  const rival = memoryVault().vault;
  await (await open(rival)).resign();
  await importBackup(vault, await exportBackup(rival));
  expect(await loadHistory(vault)).toMatchObject([{ won: true }]);

  const other = memoryVault().vault;
  await importBackup(other, await exportBackup(vault));
  expect((await open(other)).view.status).toBe("won");
});
