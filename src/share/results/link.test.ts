import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryVault } from "../../../tests/doubles.js";
import { itemNamer } from "../../classroom/assignment.js";
import { tableOf } from "../../classroom/table.js";
import { AIDS, DEFAULT_LESSON_OPTIONS, MAX_NAME_LENGTH, PRESET_HELP } from "../../core/lesson.js";
import { hash } from "../../core/random.js";
import { parseWord, printable } from "../../core/word.js";
import { loadFiled } from "../../storage/register.js";
import { seal } from "../envelope.js";
import { qrCode } from "../qr.js";
import { findResults, makeResultFragment, makeRun, mentionsResult, readCode } from "./link.js";

const LINK = readFileSync("tests/fixtures/results/v1-link.txt", "utf8").trim();
const RESULT = {
  id: "m5k2x9a1b2",
  assignmentId: "1x7kq2",
  left: [],
  title: "Semaine 12",
  name: "Léa",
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
const READ = [{ ok: true, value: RESULT }];

test("version 1 opens, as a link and as it is stored", async () => {
  expect(findResults(LINK)).toEqual(READ);
  const stored = readFileSync("tests/fixtures/results/v1-stored.json", "utf8");
  expect(await loadFiled(memoryVault({ "results-1x7kq2.json": stored }).vault, "1x7kq2")).toEqual([
    { result: RESULT },
  ]);
});

const DICTATION = { ...DEFAULT_LESSON_OPTIONS, asksResults: true, help: PRESET_HELP.dictation };

test("any results come back whole", () => {
  const text = fc.string({ unit: "grapheme" }).map(printable);
  const spelling = fc
    .oneof(fc.constant("chat"), text)
    .map(parseWord)
    .filter(({ ok }) => ok)
    .map(({ value }) => value);
  const word = fc.record({ word: spelling, article: text.map((article) => article || undefined) });
  const grade = fc.record({
    found: fc.boolean(),
    misses: fc.nat(5000),
    helped: fc.constantFrom(true, undefined),
    asked: fc.option(fc.subarray([...AIDS], { minLength: 1 }), { nil: undefined }),
  });
  const tried = fc.option(fc.record({ known: fc.boolean(), written: fc.oneof(fc.constant(""), spelling) }));
  const result = fc
    .record({
      name: text.filter((name) => name && name.length <= MAX_NAME_LENGTH),
      title: text,
      marks: fc.array(fc.tuple(word, grade, tried), { minLength: 1, maxLength: 4 }),
      left: fc.array(fc.tuple(word), { maxLength: 3 }),
      terms: fc.constantFrom({}, { assignmentVersion: 3, language: "es", options: DICTATION }),
    })
    .map(({ marks, left, terms, ...rest }) => {
      const itemFor = itemNamer();
      const joined = (parts) => Object.assign({ item: itemFor(parts[0].word) }, ...parts);
      return { ...RESULT, ...rest, ...terms, marks: marks.map(joined), left: left.map(joined) };
    });
  fc.assert(
    fc.property(fc.array(result, { minLength: 1, maxLength: 3 }), (results) => {
      expect(findResults(makeResultFragment(results).value)).toEqual(
        results.map((value) => ({ ok: true, value })),
      );
    }),
    { seed: 21 },
  );
});

describe("a tablet's codes", () => {
  const words = "bateau château oiseau gâteau rideau cadeau chapeau agneau poireau marteau".split(" ");
  const dictations = (count) =>
    Array.from({ length: count }, (_, pupil) => ({
      ...RESULT,
      id: `m5k2x${hash(`a${pupil}`).toString(36)}${hash(`b${pupil}`).toString(36)}`,
      name: `Élève ${hash(`${pupil}`).toString(36)}`,
      at: RESULT.at + hash(`${pupil}`),
      language: "fr",
      options: DICTATION,
      marks: words.map((word) => {
        const misses = hash(word + pupil) % 3;
        return {
          item: word,
          word,
          found: true,
          misses,
          known: !misses,
          written: misses ? word.replace("eau", "o") : word,
        };
      }),
    }));

  test("are one for four pupils' dictations of ten words", () => {
    const { value: fragments } = makeRun(dictations(4));
    expect(fragments.map(readCode)).toEqual([{ ok: true, value: { results: dictations(4) } }]);
  });

  test("are a short run for a whole class, each readable alone and of version 20 at most", () => {
    const links = makeRun(dictations(24)).value.map(
      (fragment) => `https://ecole-primaire.example/pendu/${fragment}`,
    );
    const codes = links.map((link) => readCode(link).value);
    expect(codes.flatMap(({ results }) => results)).toEqual(dictations(24));
    expect(codes.map(({ run }) => [run.place, run.total])).toEqual([
      [1, 3],
      [2, 3],
      [3, 3],
    ]);
    // A version is 4 modules more than the last, from 17, and the margin takes 8.
    expect(Math.max(...links.map((link) => qrCode(link).length))).toBeLessThanOrEqual(17 + 4 * 20 + 8);
    expect(readCode("https://ecole.example/")).toBeUndefined();
  });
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
  expect([mentionsResult(text), findResults(text)]).toEqual([true, READ]);
});

test("a link cut or altered anywhere is refused, and spoils no other", () => {
  const other = makeResultFragment([{ ...RESULT, id: "other" }]).value;
  for (let place = LINK.indexOf("=") + 4; place < LINK.length; place++) {
    const altered = `${LINK.slice(0, place)}${LINK[place] === "a" ? "b" : "a"}${LINK.slice(place + 1)}`;
    expect(findResults(LINK.slice(0, place))).toEqual([{ ok: false, problem: "damaged" }]);
    expect(
      findResults(`${altered}\n${other}`)
        .map(({ ok }) => ok)
        .sort(),
    ).toEqual([false, true]);
  }
});

test("a newer link says so, and a flood is refused whole", () => {
  expect(findResults(LINK.replace("=1.", "=3."))).toEqual([{ ok: false, problem: "newer" }]);
  expect(
    findResults(Array.from({ length: 2001 }, (_, index) => `#result=1.${index}`).join(" ")),
  ).toBeUndefined();
  expect([mentionsResult("chat"), findResults("chat")]).toEqual([false, []]);
});

test.each([
  [
    1,
    [
      ["a1", "b2", "mk", "Léa", "Titre"],
      ["chat", "chat_2"],
      ["1", "c9"],
    ],
  ],
  [
    2,
    [
      [],
      ["a1", "b2", "mk", "Léa", "Titre"],
      ["fr", "9", "fold", "flower", "00100010", "011"],
      ["chat", "chat"],
      ["un"],
      ["", "chat_2"],
      ["1+", "c9-"],
      ["=", "cha"],
    ],
  ],
])("whatever is sealed as version %i with a right checksum is refused, or safe to show", (version, rows) => {
  const junk = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "chat", "../x", "-1", "zzzzzzzzzzzz", "\x1b[2J", "__proto__", "a\tb", "x".repeat(99)),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(rows.length - 1), fc.nat(4), junk), { maxLength: 3 }), (edits) => {
      const edited = structuredClone(rows);
      for (const [row, column, cell] of edits) edited[row][column] = cell;
      const [read] = findResults(`#result=${seal(version, edited).value}`);
      outcomes.add(read.ok || read.problem);
      if (!read.ok) return;
      const { name, title, assignmentId, at, marks, left } = read.value;
      expect([name, title, ...marks.flatMap(Object.values)].join("")).not.toMatch(/\p{Cc}/u);
      expect(assignmentId).toMatch(/^[a-z0-9-]+$/);
      expect(new Date(at).getTime()).not.toBeNaN();
      expect(tableOf([{ result: read.value }]).columns).toHaveLength(marks.length + left.length);
    }),
    { numRuns: 500, seed: 21 },
  );
  expect(outcomes).toEqual(new Set([true, "damaged"]));
});
