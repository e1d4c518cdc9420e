import { expect, test } from "vitest";
import { describeDate } from "./dates.js";

test.each([
  [1, "fr", "short", "1er janv."],
  [1, "fr", "noYear", "1er janvier"],
  [1, "fr", "long", "1er janvier 2027"],
  [11, "fr", "long", "11 janvier 2027"],
  [1, "en", "long", "January 1, 2027"],
])("January %i in %s, %s, is « %s »", (day, language, style, written) => {
  expect(describeDate(new Date(2027, 0, day), language, style)).toBe(written);
});
