import { describe, expect, test } from "vitest";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { itemsOf, toLesson } from "./assignment.js";
import { MAX_ASSIGNED_WORDS, planOf, withAssignment, withCorrections } from "./hand-out.js";

const rows = (text, more) => text.split(" ").map((word) => ({ word, ...more }));
const draft = (entries, more) => ({
  id: "a",
  title: "CP",
  language: "fr",
  options: DEFAULT_LESSON_OPTIONS,
  entries,
  ...more,
});
const handedOut = (list) => withAssignment(list, planOf(list).assignment);
const itemsIn = (assignment) => [...itemsOf(toLesson(assignment)).keys()];

/** What becomes of a list that was handed out, after these changes. */
function fateOf(before, changes) {
  const list = handedOut(before);
  const { assignment, orCorrection } = planOf({ ...list, ...changes });
  if (orCorrection) return "question";
  return assignment.id === list.assignments[0].id ? `version ${assignment.version}` : "another";
}

describe("a list that was handed out", () => {
  const WEEK = draft(rows("poule roue four mouche"));

  test.each([
    ["poule roue four mouche", "version 1"],
    ["roue poule four mouche", "version 2"],
    ["poule roue four loup", "version 2"],
    ["poule roue four", "version 2"],
    ["poule roue four mouche loup", "version 2"],
    ["poule roue loup ours", "question"],
    ["poule roue four mouche loup ours", "question"],
    ["poule loup ours clou", "another"],
    ["boule joue tour bouche", "another"],
  ])("and now holds « %s » gives: %s", (words, fate) => {
    expect(fateOf(WEEK, { entries: rows(words) })).toBe(fate);
  });

  test("is corrected by a new clue, title or rule, and not by the order of its fields", () => {
    const reordered = Object.fromEntries(Object.entries(WEEK.options).reverse());
    const changes = [
      { entries: rows("poule roue four mouche", { clue: "Avec ou." }) },
      { title: "CE1" },
      { options: { ...WEEK.options, lives: 3 } },
      { options: reordered },
    ];
    expect(changes.map((change) => fateOf(WEEK, change))).toEqual([
      "version 2",
      "version 2",
      "version 2",
      "version 1",
    ]);
  });

  test("is asked about once, whatever the answer", () => {
    const edited = { ...handedOut(WEEK), entries: rows("poule roue loup ours") };
    const { assignment, orCorrection } = planOf(edited);
    for (const answer of [assignment, orCorrection]) {
      const list = withAssignment(edited, answer);
      expect(planOf(list)).toEqual({ assignment: answer });
      expect(handedOut(list)).toBe(list);
    }
  });

  test("gives last week's assignment again when last week's words are ticked again", () => {
    const first = handedOut(WEEK);
    const second = handedOut({ ...first, entries: rows("lac mer") });
    expect(planOf({ ...second, entries: WEEK.entries }).assignment).toEqual(first.assignments[0]);
  });

  test("makes another assignment for another group or class, but not for a renamed group or a first class", () => {
    const weeks = draft([...rows("or as", { group: "1" }), ...rows("or as", { group: "2" })], { group: "1" });
    expect(fateOf(weeks, { group: "2" })).toBe("another");
    expect(fateOf(weeks, { group: "Un", entries: rows("or as", { group: "Un" }) })).toBe("version 2");
    expect(fateOf(WEEK, { classTag: "cp" })).toBe("version 2");
    expect(fateOf({ ...WEEK, classTag: "cp" }, { classTag: "ce1" })).toBe("another");
  });
});

describe("a word", () => {
  function edited(...versions) {
    let list = draft([]);
    for (const entries of versions) list = handedOut({ ...list, entries });
    return list;
  }

  test("keeps its item when it is respelled or given an article, but not when it is replaced", () => {
    const retyped = [
      { word: "éléphant", id: "éléfant" },
      { word: "or", article: "l'" },
      { word: "chien", id: "chat" },
    ];
    const { assignments } = edited(rows("éléfant or chat"), retyped);
    expect(assignments.map(itemsIn)).toEqual([["éléfant", "or", "chien"]]);
  });

  test("never takes the item of its twin, and has its own back on returning", () => {
    const [le, la] = ["le", "la"].map((article) => ({ word: "tour", article }));
    const rest = rows("or as");
    expect(itemsIn(edited([le, la, ...rest], [la, ...rest]).assignments[0])).toEqual(["tour_2", "or", "as"]);
    expect(itemsIn(edited([le, ...rest], [la, ...rest], [la, le, ...rest]).assignments[0])).toEqual([
      "tour_2",
      "tour",
      "or",
      "as",
    ]);
  });

  test("is revised as the list spells it today, with its clue", () => {
    const list = edited(rows("éléfant or as"));
    const entries = [{ word: "éléphant", id: "éléfant", clue: "Il barrit.", unticked: true }];
    const { words } = withCorrections(list.assignments[0], { ...list, entries });
    expect(words.map(({ entry }) => entry)).toEqual([
      { word: "éléphant", clue: "Il barrit." },
      ...rows("or as"),
    ]);
  });
});

test("a dictionary is played without a copy of it being kept", () => {
  const list = draft(Array.from({ length: MAX_ASSIGNED_WORDS + 1 }, (_, index) => ({ word: `mot${index}` })));
  expect(handedOut(list)).toBe(list);
});
