import { expect, test } from "vitest";
import { memoryVault, otherVault, RULES, services } from "../../tests/doubles.js";
import { viewBoard } from "../core/board.js";
import {
  answerRiddle,
  findSlips,
  isKnownWord,
  isRiddleLength,
  isUnderWay,
  keepRiddle,
  loadRiddle,
  newRiddle,
  undoAnswer,
} from "./riddle.js";

const answered = (...answers) =>
  answers.reduce(
    (riddle, [letter, places]) => answerRiddle(riddle, letter, places).value,
    newRiddle(5, "fr", RULES),
  );

test("a person answers by pointing, and may undo", () => {
  const riddle = answered(["E", [0, 2, 4]], ["S", []]);
  expect(viewBoard(riddle.board)).toMatchObject({ pattern: "E_E_E", missed: ["S"], lives: 6 });
  expect(undoAnswer(riddle)).toEqual(answered(["E", [0, 2, 4]]));
  for (const place of [0, 5, -1, Number.NaN])
    expect(answerRiddle(riddle, "L", [1, place])).toEqual({ ok: false, problem: place });
  expect([0, 1, 1.5, 60, 61].map(isRiddleLength)).toEqual([false, true, false, true, false]);
});

test("the word shows which answers were wrong", () => {
  const riddle = answered(["E", [4]], ["S", []], ["V", []]);
  expect(findSlips(riddle, "élève").value).toEqual([
    { letter: "E", said: [4], actual: [0, 2, 4] },
    { letter: "V", said: [], actual: [3] },
  ]);
  expect(findSlips(riddle, "table").value).toEqual([]);
  expect(findSlips(riddle, "œil")).toEqual({ ok: false, problem: 4 });
});

test("a tab neither replaces nor removes a riddle that it has not seen", async () => {
  const device = memoryVault();
  const [mine, theirs] = [4, 6].map((length) => newRiddle(length, "fr", { lives: 7, accents: "fold" }));
  await keepRiddle(device.vault, undefined, mine);
  const other = otherVault(device);
  expect(await keepRiddle(other, undefined, theirs)).toEqual(mine);
  expect(await keepRiddle(other, theirs)).toEqual(mine);
  expect(await keepRiddle(other, await loadRiddle(other))).toBeUndefined();
});

test("only a riddle with answers and a blank left has something to lose", () => {
  const riddles = [answered(), answered(["A", [0]]), answered(["A", [0, 1, 2, 3, 4]])];
  expect(riddles.map(isUnderWay)).toEqual([false, true, false]);
});

test("the letters that were found lead back to a spelling", async () => {
  const words = ["arc-en-ciel", "élève", "cœur", "élire"];
  const thinker = await services().think({ pool: { words }, accents: "fold", lettersOnly: true });
  const spellings = ["ARCENCIEL", "ELEVE", "COEUR", "ZZZZZ"].map((pattern) => thinker.spell({ pattern }));
  expect(await Promise.all(spellings)).toEqual([["arc-en-ciel"], ["élève"], ["cœur"], []]);
});

test("the computer knows a word however it is typed, and no word that is not in its dictionary", async () => {
  const subject = { pool: { words: ["élève", "arc-en-ciel", "maison"] }, accents: "fold", lettersOnly: true };
  const thinker = await services().think(subject);
  const riddle = newRiddle(6, "fr", { lives: 7, accents: "fold" });
  const known = ["ELEVE", "arc-en-ciel", "zzison", ""].map((word) => isKnownWord(thinker, riddle, word));
  expect(await Promise.all(known)).toEqual([true, true, false, false]);
});
