import { afterEach, expect, test, vi } from "vitest";
import { memoryVault, opened, otherVault, readWordFile, services } from "../../tests/doubles.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { loadHistory } from "../storage/history.js";
import { dailyEntry } from "../words/daily.js";
import { addDays, dayOf, minutesToMidnight } from "../words/days.js";
import { dailyMode } from "./daily.js";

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
  expect(minutesToMidnight(new Date(first))).toBe(Math.ceil((next - first) / 60_000));
});

test("the schedule starts over beyond either end", async () => {
  const read = async () => "header\n2027-01-01\tun\t\tA\n2027-01-02\tdeux\t\tB\n2027-01-03\ttrois\t\tC\n";
  const days = ["2026-12-31", "2027-01-01", "2027-01-03", "2027-01-05"];
  const words = await Promise.all(days.map(async (day) => (await dailyEntry(read, "fr", day)).word));
  expect(words).toEqual(["trois", "un", "trois", "deux"]);
});

const DAY = 86_400_000;
const noon = () => ({ now: new Date(2027, 0, 1, 12).getTime() });

function open(vault, clock = noon()) {
  const lent = services(vault, clock);
  return opened(dailyMode(readWordFile, "fr", lent), lent);
}

test("a day's game is resumed, and stays finished until the player asks for the next day's", async () => {
  const { vault } = memoryVault();
  const clock = noon();
  await (await open(vault, clock)).guess("e");
  const resumed = await open(vault, clock);
  expect(resumed.view).toMatchObject({ tried: ["E"], rules: { lives: 7, accents: "fold" } });
  await resumed.resign();
  await resumed.next();
  await resumed.restart();
  expect([resumed.view.status, (await open(vault, clock)).view.status]).toEqual(["lost", "lost"]);
  clock.now += DAY;
  const later = await open(vault, clock);
  expect([later.view.status, later.standing.next]).toEqual(["lost", "game"]);
  await later.next();
  expect(later.view).toMatchObject({ day: "2027-01-02", tried: [] });
});

test("a game started before midnight is finished for its own date, and today's follows", async () => {
  const { vault } = memoryVault();
  const clock = noon();
  await (await open(vault, clock)).guess("e");
  clock.now += DAY;
  const session = await open(vault, clock);
  await session.guess((await dailyEntry(readWordFile, "fr", "2027-01-01")).word);
  expect(await loadHistory(vault)).toMatchObject([{ day: "2027-01-01", won: true }]);
  await session.next();
  expect(session.view).toMatchObject({ day: "2027-01-02", status: "playing" });
});

test("an untouched game turns over, and a key meant for it costs nothing", async () => {
  const clock = noon();
  const session = await open(memoryVault().vault, clock);
  clock.now += DAY;
  await session.guess("w");
  expect(session.view).toMatchObject({ day: "2027-01-02", tried: [] });
});

test("a tab left open overnight neither replays yesterday nor wipes today", async () => {
  const device = memoryVault();
  const clock = noon();
  const [stale, other] = [await open(device.vault, clock), await open(otherVault(device), clock)];
  await other.resign();
  clock.now += DAY;
  await other.next();
  await other.guess("e");
  await stale.guess("a");
  expect(stale.view).toMatchObject({ day: "2027-01-02", tried: ["E"] });
});

test("a clock that goes back gives no second attempt", async () => {
  const { vault } = memoryVault();
  const clock = noon();
  const session = await open(vault, clock);
  for (const jump of [DAY, -DAY]) {
    await session.resign();
    clock.now += jump;
    await session.next();
  }
  expect(session.view).toMatchObject({ day: "2027-01-01", status: "lost" });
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
  await importBackup(vault, Buffer.from(await exportBackup(rival)));
  expect(await loadHistory(vault)).toMatchObject([{ won: true }]);

  const other = memoryVault().vault;
  await importBackup(other, Buffer.from(await exportBackup(vault)));
  expect((await open(other)).view.status).toBe("won");
});
