import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drawing } from "./gallows.js";

const drawingsFor = (lives) =>
  Array.from({ length: lives + 1 }, (_, misses) => drawing({ misses, lives: lives - misses }));

test("seven lives give the seven drawings of the specification", () => {
  expect(`${drawingsFor(7).slice(1).join("\n\n")}\n`).toBe(
    readFileSync("tests/fixtures/expected/gallows-7.txt", "utf8"),
  );
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  "with %i lives every miss adds to it, and the last completes it",
  (lives) => {
    const strokes = drawingsFor(lives).map((picture) => picture.replace(/\s/g, "").length);
    for (let misses = 1; misses <= lives; misses++)
      expect(strokes[misses]).toBeGreaterThan(strokes[misses - 1]);
    expect(drawingsFor(lives).at(-1)).toBe(drawingsFor(7).at(-1));
  },
);

test("unlimited lives have no drawing", () => {
  expect(drawing({ misses: 3, lives: null })).toBe("");
});
