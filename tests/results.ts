import { DEFAULT_LESSON_OPTIONS, PRESET_HELP } from "../src/core/lesson.js";

export const DICTATION = { ...DEFAULT_LESSON_OPTIONS, help: PRESET_HELP.dictation, asksResults: true };

const mark = (word, rest) => ({ item: word, word, found: true, misses: 0, ...rest });

export const known = (word) => mark(word, { written: word, known: true });
/** With `written`, the word had to be written first and was written wrong. */
export const found = (word, written) =>
  mark(word, written === undefined ? {} : { misses: 1, written, known: false });
export const missed = (word, written) => ({ ...found(word, written), found: false, misses: 9 });

let count = 0;

/** Each is a minute later than the last. */
export function result(name, marks, rest = {}) {
  count++;
  return {
    id: `r${count}`,
    assignmentId: "a1",
    title: "Semaine 3",
    name,
    at: Date.UTC(2027, 0, 4, 12, count),
    language: "fr",
    options: DICTATION,
    marks,
    left: [],
    ...rest,
  };
}

export const filed = (...results) => results.map((one) => ({ result: one }));

/** Each pupil's id is their place in the class. */
export function classOf(names, assignmentIds = ["a1"], id = "c1") {
  return {
    id,
    name: "CE1",
    pupils: names.map((name, place) => ({ id: `${id}-${place}`, name, otherNames: [] })),
    assignments: assignmentIds.map((one, at) => ({ id: one, title: one, at })),
  };
}
