import fc from "fast-check";
import { expect, test } from "vitest";
import { hash } from "./random.js";
import { newSeries, nextWord, scoreGame } from "./series.js";

function deal(seed, words, count) {
  let series = newSeries(seed);
  return Array.from({ length: count }, () => {
    const word = nextWord(series, words);
    series = scoreGame(series, { status: "won" });
    return word;
  });
}

test("no word comes twice until the list is used up", () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 30 }), (seed, size) => {
      const words = Array.from({ length: size }, (_, index) => index);
      const dealt = deal(seed, words, 2 * size);
      expect(new Set(dealt.slice(0, size))).toEqual(new Set(words));
      expect(new Set(dealt.slice(size))).toEqual(new Set(words));
    }),
  );
});

test("a seed gives one order, reshuffled at each pass, and seeds spread evenly", () => {
  const words = [..."abcdefghij"];
  const dealt = deal("x", words, 20);
  expect(deal("x", words, 20)).toEqual(dealt);
  expect(dealt.slice(10)).not.toEqual(dealt.slice(0, 10));
  const firsts = Array.from({ length: 1000 }, (_, seed) => deal(String(seed), words, 1)[0]);
  for (const word of words) expect(firsts.filter((first) => first === word).length).toBeGreaterThan(65);
});

test("a win scores a point, a loss ends the series, and the next game starts from none", () => {
  const statuses = ["won", "playing", "won", "lost"];
  const series = statuses.reduce((current, status) => scoreGame(current, { status }), newSeries("x"));
  expect(series).toEqual({ seed: "x", played: 3, score: 2, over: true });
  expect(scoreGame(series, { status: "won" })).toMatchObject({ score: 1, over: false });
  expect(newSeries("x")).toEqual({ seed: "x", played: 0, score: 0, over: false });
});

test("an empty list deals nothing", () => {
  expect(() => nextWord(newSeries("x"), [])).toThrow(
    expect.objectContaining({ code: "no-word", message: expect.stringContaining("empty") }),
  );
});

test("the hash is FNV-1a, which links depend on", () => {
  expect([hash(""), hash("a"), hash("foobar")]).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});
