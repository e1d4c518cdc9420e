import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryVault, opened, otherVault, RULES, readWordFile, services } from "../../tests/doubles.js";
import { addToHistory, loadHistory } from "../storage/history.js";
import { MAX_INTERVAL_DAYS, scheduleOf } from "../storage/revision.js";
import { dayOf, daysBetween } from "../words/days.js";
import { dueWords, reviseMode } from "./revise.js";

const noonOf = (day) => new Date(2027, 0, day, 12).getTime();
let serial = 0;

/** A game lost on a day of January 2027, unless `rest` says otherwise. */
function game(word, day, rest = {}) {
  const lost = { mode: "classic", language: "fr", guesses: "", won: false, misses: 7, clue: "Un indice." };
  return { id: `g${serial++}`, at: noonOf(day), word, ...lost, ...rest };
}
const RIGHT = { won: true, known: true, clue: undefined };
const dueDay = (history) => daysBetween("2026-12-31", scheduleOf(history)[0].due);

async function deviceWith(history, day) {
  const device = memoryVault();
  await addToHistory(device.vault, history);
  const clock = { now: noonOf(day) };
  const lent = () => services(otherVault(device), clock);
  const open = (own = lent()) => opened(reviseMode(readWordFile, own, RULES), own);
  const due = async () => (await dueWords(readWordFile, lent())).map(({ entry }) => entry.word);
  return { clock, open, due };
}

test("a word lost, nudged or written wrong is due the next day, and no other", async () => {
  const { clock, due } = await deviceWith(
    [
      game("perdu", 1),
      game("aidé", 1, { won: true, helped: true }),
      game("fautif", 1, { won: true, known: false }),
      game("gato", 1, { language: "es", clue: undefined, picture: "🐱" }),
      game("trouvé", 1, { won: true }),
      game("su", 1, RIGHT),
      game("dieu", 1, { mode: "god" }),
      game("duel", 1, { mode: "duel" }),
      game("zorglub", 1, { clue: undefined }),
    ],
    1,
  );
  expect(await due()).toEqual([]);
  clock.now = noonOf(2);
  expect(await due()).toEqual(["perdu", "aidé", "fautif", "gato"]);
});

test.each([1, 12])(
  "after %i misses, intervals grow up to the cap, and a miss brings the word back next day",
  (misses) => {
    const history = Array.from({ length: misses }, (_, index) => game("chat", index + 1));
    const intervals = [1];
    while (intervals.at(-1) < MAX_INTERVAL_DAYS) {
      const today = dueDay(history);
      history.push(game("chat", today, RIGHT));
      expect(dueDay(history) - today).toBeGreaterThan(intervals.at(-1));
      intervals.push(dueDay(history) - today);
    }
    expect(intervals.at(-1)).toBe(MAX_INTERVAL_DAYS);
    const today = dueDay(history);
    expect(dueDay([...history, game("chat", today, { won: true, known: false })])).toBe(today + 1);
  },
);

test("finding a word again, or writing it the same day, does not put it off; its homonym is another word", () => {
  const lost = game("tour", 1, { article: "le" });
  const later = [
    game("tour", 1, { ...RIGHT, article: "le" }),
    game("tour", 2, { won: true, article: "le" }),
    game("tour", 2, { ...RIGHT, article: "la" }),
  ];
  expect(scheduleOf([lost, ...later])).toMatchObject([{ due: dayOf(new Date(noonOf(2))) }]);
});

test("a sitting has ten words of one language, survives a reload, and ends on how many are known", async () => {
  const words = [..."abcdefghijkl"].map((letter) => `mot${letter}`);
  const history = [...words.map((word) => game(word, 1)), game("gato", 2, { language: "es" })];
  const { open, due } = await deviceWith(history, 200);
  for (const [index, word] of words.slice(0, 10).entries()) {
    const session = await open();
    await session.next();
    expect(session.standing.sitting).toMatchObject({ place: index + 1, total: 10 });
    await session.write(index < 3 ? "" : word);
    await session.guess(word);
  }
  const session = await open();
  expect(session.standing).toEqual({
    next: "game",
    isOver: true,
    sitting: { place: 10, total: 10, known: 7 },
  });
  expect(await due()).toEqual(["motk", "motl", "gato"]);
  await session.next();
  expect(session.standing.sitting).toEqual({ place: 1, total: 2, known: 0 });
});

test("with nothing due there is no round", async () => {
  expect((await (await deviceWith([game("chat", 1)], 1)).open()).view).toBeUndefined();
});

test("a game of an earlier release, which kept no clue, comes back with our clue, picture and article", async () => {
  const { open } = await deviceWith([game("abeille", 1, { won: true, helped: true, clue: undefined })], 2);
  const session = await open();
  expect(session.view.hint).toMatchObject({ picture: "🐝", clue: expect.stringContaining("ruche") });
  await session.write("une abeille");
  expect(session.view.known).toBe(true);
});

test.each([
  ["chien", "dog", "dog"],
  ["éléphant", "elephant", undefined],
])("the prompt for %s, in English %s, is %s", async (word, translation, prompt) => {
  const session = await (await deviceWith([game(word, 1, { translation })], 2)).open();
  expect(session.view.hint.translation).toBe(prompt);
});

test("version 3 of the history opens whole", async () => {
  const text = readFileSync("tests/fixtures/v3/history.jsonl", "utf8");
  const lines = text
    .trim()
    .split(/\n+/)
    .map((line) => JSON.parse(line));
  const history = await loadHistory(memoryVault({ "history.jsonl": text }).vault);
  expect(history.map((record) => ({ version: 3, ...record }))).toEqual(lines);
  expect(scheduleOf(history).map(({ entry }) => entry.word)).toEqual(["abeille"]);
});

test("offline, the words whose record holds a clue are still due", async () => {
  const device = memoryVault();
  await addToHistory(device.vault, [game("perdu", 1), game("abeille", 1, { clue: undefined })]);
  const dueWith = async (read) =>
    (await dueWords(read, services(device.vault, { now: noonOf(2) }))).map(({ entry }) => entry.word);
  expect(await dueWith(() => Promise.reject(new Error("offline")))).toEqual(["perdu"]);
  expect(await dueWith(readWordFile)).toEqual(["perdu", "abeille"]);
});
