import { expect, test } from "vitest";
import { entries, guessAll, memoryVault, opened, otherVault, services } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS, PRESET_HELP, PRESETS, presetOf } from "../core/lesson.js";
import { loadHistory } from "../storage/history.js";
import { repeatedName, teamsMode } from "./teams.js";

const LESSON = {
  title: "",
  language: "fr",
  entries: entries("or", "as", "lu"),
  options: { ...DEFAULT_LESSON_OPTIONS, lives: 3 },
};

async function match(vault, lesson = LESSON) {
  const session = await opened(teamsMode(lesson), services(vault));
  await session.restart(undefined, ["A", "B", "C"]);
  return session;
}

/** Each team's name and score, with a star on the one whose turn it is. */
const board = ({ standing }) =>
  standing.teams.map(({ name, score, hasTurn }) => `${hasTurn ? "*" : ""}${name}${score}`).join(" ");

test("a hit or a refusal keeps the turn, a miss passes it, and whoever finishes scores", async () => {
  const session = await match();
  const boards = [];
  for (const guess of ["o", "z", "z", "1", "xx", "r"]) {
    await session.guess(guess);
    boards.push(board(session));
  }
  expect(boards).toEqual(["*A0 B0 C0", "A0 *B0 C0", "A0 *B0 C0", "A0 *B0 C0", "A0 B0 *C0", "A0 B0 *C1"]);
  await session.next();
  expect(board(session)).toBe("A0 *B0 C1");
});

test("a lost word scores for nobody, and equal scores share a rank", async () => {
  const session = await match();
  await guessAll(session, "xyz");
  expect(board(session)).toBe("A0 B0 C0");
  for (const word of ["as", "lu"]) {
    await session.next();
    await session.guess(word);
  }
  expect(session.standing).toMatchObject({ isOver: true, teams: [{ rank: 3 }, { rank: 1 }, { rank: 1 }] });
});

test("undoing takes back a point, a miss or giving up, but not the letter that was given", async () => {
  const session = await match(undefined, {
    ...LESSON,
    options: { ...LESSON.options, help: PRESET_HELP.discover },
  });
  await guessAll(session, "zr");
  await session.undo();
  expect(board(session)).toBe("A0 *B0 C0");
  await session.resign();
  await session.undo();
  expect(session.view).toMatchObject({ status: "playing", missed: ["Z"] });
  await session.undo();
  await session.undo();
  expect([board(session), session.view.pattern, session.standing.canUndo]).toEqual([
    "*A0 B0 C0",
    "O_",
    false,
  ]);
});

test("a match comes back after a reload, even finished, and is in nobody's history", async () => {
  const device = memoryVault();
  const session = await match(device.vault);
  for (const word of ["or", "as", "lu"]) {
    await guessAll(session, ["z", word]);
    const reloaded = await opened(teamsMode(LESSON), services(otherVault(device)));
    expect(reloaded.standing).toEqual(session.standing);
    await session.next();
  }
  expect(await loadHistory(device.vault)).toEqual([]);
});

test("a point stays when its word is removed, even the word just found", async () => {
  const device = memoryVault();
  const session = await match(device.vault, { ...LESSON, id: "week" });
  await session.guess("or");
  await session.next();
  await session.guess("as");
  const edited = teamsMode({ ...LESSON, id: "week", entries: entries("lu") });
  expect(board(await opened(edited, services(otherVault(device))))).toBe("A1 *B1 C0");
});

test("undoing takes back a try at writing, right or wrong, and reopens a finished match", async () => {
  const options = { ...LESSON.options, help: { ...PRESET_HELP.dictation, firstLetter: true } };
  const session = await match(undefined, { ...LESSON, entries: entries("or"), options });
  for (const [written, after] of [
    ["ore", "A0 *B0 C0"],
    ["or", "*A1 B0 C0"],
  ]) {
    await session.write(written);
    expect(board(session)).toBe(after);
    await session.undo();
    expect([board(session), session.view.mustWrite, session.standing.isOver]).toEqual([
      "*A0 B0 C0",
      true,
      false,
    ]);
  }
});

test("two teams cannot have one name", () => {
  expect([repeatedName(["Léa", "Tom", "LEA"]), repeatedName(["A", "B"])]).toEqual(["LEA", undefined]);
});

test("help is told from its preset by any one difference", () => {
  expect(PRESETS.map((preset) => presetOf(PRESET_HELP[preset]))).toEqual(PRESETS);
  expect(presetOf({ ...PRESET_HELP.practise, nudge: true })).toBeUndefined();
});
