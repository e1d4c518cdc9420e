import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryVault } from "../../../tests/doubles.js";
import { AIDS, MAX_NAME_LENGTH } from "../../core/lesson.js";
import { parseWord, printable } from "../../core/word.js";
import { itemsOf } from "../../modes/lesson.js";
import { loadReports } from "../../storage/reports.js";
import { seal } from "../envelope.js";
import { findReports, makeReportFragment, mentionsReport } from "./link.js";
import { classTable } from "./table.js";

const LINK = readFileSync("tests/fixtures/results/v1-link.txt", "utf8").trim();
const REPORT = {
  id: "m5k2x9a1b2",
  lessonId: "1x7kq2",
  title: "Semaine 12",
  pupil: "Léa",
  at: Date.UTC(2027, 0, 1, 12),
  marks: [
    { item: "cœur", word: "cœur", found: true, misses: 0 },
    {
      item: "pomme de terre",
      word: "pomme de terre",
      found: false,
      misses: 9,
      asked: ["picture", "clue"],
      helped: true,
    },
  ],
};
const READ = [{ ok: true, value: REPORT }];

test("version 1 opens, as a link and as it is stored", async () => {
  expect(findReports(LINK)).toEqual(READ);
  const stored = readFileSync("tests/fixtures/results/v1-stored.json", "utf8");
  expect(await loadReports(memoryVault({ "results-1x7kq2.json": stored }).vault, "1x7kq2")).toEqual([REPORT]);
});

test("any report comes back whole", () => {
  const text = fc.string({ unit: "grapheme" }).map(printable);
  const word = fc
    .oneof(fc.constant("chat"), text)
    .map(parseWord)
    .filter(({ ok }) => ok);
  const grade = fc.record({
    found: fc.boolean(),
    misses: fc.nat(5000),
    helped: fc.constantFrom(true, undefined),
    asked: fc.option(fc.subarray([...AIDS], { minLength: 1 }), { nil: undefined }),
  });
  const pupil = text.filter((name) => name && name.length <= MAX_NAME_LENGTH);
  fc.assert(
    fc.property(pupil, text, fc.array(fc.tuple(word, grade), { minLength: 1 }), (name, title, played) => {
      const items = [...itemsOf({ entries: played.map(([{ value }]) => ({ word: value })) })];
      const marks = items.map(([item, entry], index) => ({ item, ...entry, ...played[index][1] }));
      const report = { ...REPORT, pupil: name, title, marks };
      expect(findReports(makeReportFragment(report).value)).toEqual([{ ok: true, value: report }]);
    }),
  );
});

test.each([
  ["in a sentence", `Voilà (${LINK}). Merci !`],
  ["with a word stuck to it", `${LINK}bonne soirée`],
  ["twice", `${LINK}\n> ${LINK}`],
  ["folded and quoted", LINK.replace(/.{50}/g, "$&\r\n> ")],
  ["folded anywhere", LINK.replace(/.{3}/g, "$&\n")],
  ["in a saved e-mail", LINK.replace("=", "=3D").replace(/.{60}/g, "$&=\r\n")],
  ["behind a link checker", `https://mail.example/?url=${encodeURIComponent(LINK)}&data=05`],
  ["beside its shortened self", `<a href="${LINK}">${LINK.slice(0, 60)}...</a>`],
])("a link is found %s", (_, text) => {
  expect([mentionsReport(text), findReports(text)]).toEqual([true, READ]);
});

test("a link cut or altered anywhere is refused, and spoils no other", () => {
  const other = makeReportFragment({ ...REPORT, id: "other" }).value;
  for (let place = LINK.indexOf("=") + 4; place < LINK.length; place++) {
    const altered = `${LINK.slice(0, place)}${LINK[place] === "a" ? "b" : "a"}${LINK.slice(place + 1)}`;
    expect(findReports(LINK.slice(0, place))).toEqual([{ ok: false, problem: "damaged" }]);
    expect(
      findReports(`${altered}\n${other}`)
        .map(({ ok }) => ok)
        .sort(),
    ).toEqual([false, true]);
  }
});

test("a newer link says so, and a flood is refused whole", () => {
  expect(findReports(LINK.replace("=1.", "=2."))).toEqual([{ ok: false, problem: "newer" }]);
  expect(
    findReports(Array.from({ length: 2001 }, (_, index) => `#result=1.${index}`).join(" ")),
  ).toBeUndefined();
  expect([mentionsReport("chat"), findReports("chat")]).toEqual([false, []]);
});

test("whatever is sealed with a right checksum is refused, or safe to show", () => {
  const rows = [
    ["a1", "b2", "mk", "Léa", "Titre"],
    ["chat", "chat_2"],
    ["1", "c9"],
  ];
  const junk = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "chat", "../x", "-1", "zzzzzzzzzzzz", "\x1b[2J", "__proto__", "a\tb", "x".repeat(99)),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.nat(4), junk), { maxLength: 3 }), (edits) => {
      const edited = structuredClone(rows);
      for (const [row, column, cell] of edits) edited[row][column] = cell;
      const [read] = findReports(`#result=${seal(1, edited).value}`);
      outcomes.add(read.ok || read.problem);
      if (!read.ok) return;
      const { pupil, title, lessonId, at, marks } = read.value;
      expect([pupil, title, ...marks.map(({ word }) => word)].join("")).not.toMatch(/\p{Cc}/u);
      expect(lessonId).toMatch(/^[a-z0-9-]+$/);
      expect(new Date(at).getTime()).not.toBeNaN();
      expect(classTable([read.value]).columns).toHaveLength(marks.length);
    }),
    { numRuns: 1000 },
  );
  expect(outcomes).toEqual(new Set([true, "damaged"]));
});
