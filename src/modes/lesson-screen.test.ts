import { expect, test } from "vitest";
import { newAttempt } from "../storage/attempt.js";
import { pupilScreen } from "./lesson-screen.js";

const fresh = newAttempt("a", "a");
const begun = { ...fresh, marks: [{ item: "or", word: "or", found: true, misses: 0 }] };
const named = { ...begun, players: { names: ["Léa"], since: 0 } };
const visit = (wants, attemptId = "a") => ({ attemptId, wants });

test.each([
  ["a fresh lesson", false, fresh, undefined, false, "play"],
  ["a lesson that someone has begun", false, begun, undefined, false, "resume"],
  ["a lesson for results", true, fresh, undefined, false, "name"],
  ["someone's attempt", true, named, undefined, false, "resume"],
  ["someone's attempt on a class tablet", true, named, undefined, true, "name"],
  ["an attempt begun in another tab", true, named, visit("summary", "b"), false, "resume"],
  ["one's own attempt", true, named, visit("play"), true, "play"],
  ["one's own result", true, named, visit("hand-in"), true, "hand-in"],
  [
    "a finished attempt with no word to show",
    true,
    { ...named, isFinished: true },
    visit("play"),
    false,
    "summary",
  ],
])("%s", (_, asksResults, attempt, current, isTablet, screen) => {
  expect(pupilScreen({ options: { asksResults } }, attempt, current, isTablet)).toBe(screen);
});
