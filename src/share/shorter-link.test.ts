import { expect, test } from "vitest";
import { lessonId } from "../classroom/assignment.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { hash } from "../core/random.js";
import { makeFragment, parseLink } from "./link.js";
import { withoutClues, wordsThatFit } from "./shorter-link.js";

const nonsense = (seed) => hash(seed).toString(36).replace(/\d/g, "e");
const entries = Array.from({ length: 200 }, (_, place) => ({
  word: nonsense(`word ${place}`),
  clue: [1, 2, 3, 4].map((part) => nonsense(`${part} ${place}`)).join(" "),
}));
const LESSON = { title: "Mots", language: "fr", entries, options: DEFAULT_LESSON_OPTIONS };
const lengthWith = (count) => makeFragment({ ...LESSON, entries: entries.slice(0, count) }).value.length;

test("a lesson without its clues is the same lesson, in a link less than half as long", () => {
  const fragment = makeFragment(withoutClues(LESSON)).value;
  expect(fragment.length).toBeLessThan(lengthWith(200) / 2);
  expect(lessonId(parseLink(fragment).value)).toBe(lessonId(LESSON));
});

test("as many words are said to fit as do", () => {
  const count = wordsThatFit(LESSON, 2000);
  expect([lengthWith(count) <= 2000, lengthWith(count + 1) <= 2000]).toEqual([true, false]);
  expect([wordsThatFit(LESSON, 10), wordsThatFit(LESSON, 90_000)]).toEqual([0, 200]);
});
