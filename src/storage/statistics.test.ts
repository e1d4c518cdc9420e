import { expect, test } from "vitest";
import { dailyStatisticsOf, recordStreakOf, statisticsOf, wordsFound } from "./statistics.js";

const game = (won, more = {}) => ({
  mode: "classic",
  language: "fr",
  word: "chat",
  won,
  misses: won ? 1 : 3,
  ...more,
});
const statistics = (...history) => statisticsOf(history, "fr", "2027-03-29");

test("special games are counted apart and break no streak", () => {
  const special = [game(false, { mode: "god" }), game(true, { helped: true }), game(false, { mode: "duel" })];
  expect(
    statistics(game(true), game(true), game(true), game(false), game(true), ...special, game(true)),
  ).toEqual({
    played: 6,
    won: 5,
    streak: 2,
    bestStreak: 3,
    misses: [0, 5],
    dailyStreak: 0,
    missedWords: [],
    god: { played: 1, won: 0 },
    helped: { played: 1, won: 1 },
    twoPlayers: { played: 1, won: 0 },
  });
  expect(statistics(game(true, { misses: 20 })).misses).toHaveLength(13);
});

test("giving up at once is not charted as a perfect game", () => {
  expect(statistics(game(false, { misses: 0 })).misses).toEqual([]);
});

test("a helped loss ends the streak, as it ends the score", () => {
  expect(statistics(game(true), game(false, { helped: true }))).toMatchObject({ streak: 0, bestStreak: 1 });
});

test("the daily streak runs to today or yesterday, in one language", () => {
  const won = (day, language = "fr") => game(true, { day: `2027-03-${day}`, language });
  expect(statistics(won(25), won(26, "en"), won(27), won(28)).dailyStreak).toBe(2);
  expect(statistics(won(28), won(29)).dailyStreak).toBe(2);
  expect(statistics(won(27)).dailyStreak).toBe(0);
  expect(statistics(won(28), game(false, { day: "2027-03-29" })).dailyStreak).toBe(0);
});

test("a missed word stays until it is found, with help or without", () => {
  const lost = (word) => game(false, { word });
  const history = [
    lost("un"),
    lost("deux"),
    lost("trois"),
    lost("un"),
    game(true, { word: "deux" }),
    game(true, { word: "trois", helped: true }),
  ];
  expect(statistics(...history).missedWords).toEqual([{ word: "un" }]);
});

test("the daily word has figures of its own, where a helped day counts", () => {
  const day = (date, rest) => ({
    mode: "daily",
    language: "fr",
    day: `2027-01-0${date}`,
    won: true,
    misses: 2,
    ...rest,
  });
  const history = [
    day(1, { won: false }),
    day(2),
    day(3, { helped: true }),
    day(3, { language: "en" }),
    day(3, { mode: "classic", day: undefined }),
  ];
  expect(dailyStatisticsOf(history, "fr", "2027-01-04")).toEqual({ streak: 2, misses: [0, 0, 2], lost: 1 });
});

test("a word is found once it is won in its language, however it was typed", () => {
  const history = [
    { word: "Cœur", language: "fr", won: true },
    { word: "chat", language: "fr", won: false },
    { word: "pain", language: "en", won: true },
  ];
  expect([...wordsFound(history, "fr")]).toEqual(["coeur"]);
});

/** What is announced after each game of a run of wins (W), losses (L) and helped wins (H). */
const announcements = (run) => {
  const history = [...run].map((result) => game(result !== "L", { helped: result === "H" }));
  return history.map((_, last) => recordStreakOf(history.slice(0, last + 1)) ?? ".").join("");
};

test.each([
  ["WWL", "..."],
  ["WWWWWWL", "..3.5.6"],
  ["WWWLWWWLWWWW", "..33.......4"],
  ["WWHWHLL", "...3.3."],
  ["WWWWWWLWWWWWL", "..3.5.6......"],
])("a record is announced when it falls, at milestones and when it ends: %s", (run, announced) => {
  expect(announcements(run)).toBe(announced);
});
