import { expect, test } from "vitest";
import { entries, memoryVault, opened, otherVault, services } from "../../tests/doubles.js";
import { classTagOf } from "../classroom/assignment.js";
import { rostersFor, withGiven, withResult } from "../classroom/tablet.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { recoverList } from "../share/recover.js";
import { fileAtHome } from "../share/results/file-at-home.js";
import { parseTabletLink, tabletFragment } from "../share/tablet-link.js";
import { forgetPupils, loadOutbox, markGiven } from "../storage/outbox.js";
import { loadFiled, removeFiled } from "../storage/register.js";
import { addRoster, loadRosters } from "../storage/tablet.js";
import { lessonMode, resultOf } from "./lesson.js";
import { keepResult, takeTurn } from "./lesson-turns.js";

const LESSON = {
  id: "week",
  title: "",
  language: "fr",
  entries: entries("or", "as"),
  options: { ...DEFAULT_LESSON_OPTIONS, asksResults: true },
};
const ROSTER = { id: "cp", name: "CP", pupils: ["Léa", "Louis E.", "Louise"] };

/** A pupil sits down, and makes these guesses. */
async function sit(vault, name, guesses, lesson = LESSON) {
  const session = await opened(lessonMode(lesson), services(vault));
  await takeTurn(vault, session, lesson, { name });
  for (const guess of guesses) {
    await session.guess(guess);
    await session.next();
  }
  return session;
}

const waiting = async (vault) =>
  (await loadOutbox(vault)).flatMap(({ result, isGiven }) =>
    isGiven ? [] : `${result.name} ${result.marks.length}`,
  );

test("the next pupil erases nothing, and a child who comes back has the lives that they had left", async () => {
  const { vault } = memoryVault();
  await sit(vault, "Léa", ["or", "z"]);
  await sit(vault, "Tom", ["or", "as"]);
  expect((await sit(vault, "léa", [])).view).toMatchObject({ missed: ["Z"] });
  expect(await waiting(vault)).toEqual(["Léa 1", "Tom 2"]);
  await sit(vault, "Léa", ["as"]);
  expect((await sit(vault, "Léa", [])).attempt.marks).toEqual([]);
  expect(await waiting(vault)).toEqual(["Tom 2", "Léa 2"]);
});

test("a child who comes back to a corrected lesson is dealt its new word", async () => {
  const { vault } = memoryVault();
  await sit(vault, "Léa", ["or", "z"]);
  await sit(vault, "Tom", []);
  expect((await sit(vault, "Léa", [], { ...LESSON, entries: entries("or", "mer") })).view.pattern).toBe(
    "___",
  );
});

test("a result that the teacher has is offered again only if it goes further", async () => {
  const { vault } = memoryVault();
  const half = resultOf(LESSON, (await sit(vault, "Léa", ["or"])).attempt);
  await keepResult(vault, half);
  await markGiven(vault, [half]);
  await keepResult(vault, half);
  expect(await waiting(vault)).toEqual([]);
  await keepResult(vault, resultOf(LESSON, (await sit(vault, "Léa", ["as"])).attempt));
  await markGiven(vault, [half]);
  expect(await waiting(vault)).toEqual(["Léa 2"]);
});

test("only results given long ago are dropped", () => {
  const results = Array.from({ length: 303 }, (_, id) => ({ id, marks: [], left: [] }));
  const outbox = withGiven(results.reduce(withResult, []), results.slice(1, -1));
  expect(
    withGiven(outbox, results.slice(-1))
      .map(({ result }) => result.id)
      .slice(0, 2),
  ).toEqual([0, 2]);
});

test("where the link was pasted as a list, a result is filed once and can still be handed in", async () => {
  const { vault } = memoryVault();
  await recoverList(vault, LESSON, "list");
  const result = resultOf(LESSON, (await sit(vault, "Léa", ["or", "as"])).attempt);
  await keepResult(vault, result, fileAtHome);
  expect([await loadFiled(vault, "week"), await waiting(vault)]).toEqual([[{ result }], ["Léa 2"]]);
  await removeFiled(vault, [{ result }]);
  await keepResult(vault, result, fileAtHome);
  expect(await loadFiled(vault, "week")).toEqual([]);
});

test("forgetting a pupil leaves no trace of them, and all of the others", async () => {
  const device = memoryVault();
  await addRoster(device.vault, ROSTER);
  for (const name of ["Léa", "Louise", "Léa"]) await sit(device.vault, name, ["or"]);
  expect(await forgetPupils(device.vault, ["Léa"])).toBe(true);
  expect([...device.files.values()].join()).not.toContain("Léa");
  expect(await waiting(otherVault(device))).toEqual(["Louise 1"]);
});

test("a tablet is set up from a link, and offers a lesson the names of its own class", async () => {
  const { vault } = memoryVault();
  const link = `https://ecole.example/${tabletFragment(ROSTER).value}`;
  const other = { id: "ce1", name: "CE1", pupils: ["Tom"] };
  for (const roster of [{ ...ROSTER, pupils: ["Léo"] }, other, parseTabletLink(link).value])
    await addRoster(vault, roster);
  const rosters = await loadRosters(vault);
  expect([classTagOf("cp"), classTagOf("cm2"), undefined].map((tag) => rostersFor(rosters, tag))).toEqual([
    [ROSTER],
    [],
    [other, ROSTER],
  ]);
  expect(parseTabletLink(link.slice(0, -3))).toEqual({ ok: false, problem: "damaged" });
});
