import { expect, test } from "vitest";
import { readWordFile } from "../../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS, PRESET_HELP } from "../../core/lesson.js";
import { PRINT_TEXT } from "../../text/print.js";
import { layOutPages } from "./layout.js";
import { isSheet, makeSheet } from "./sheet.js";

const CAT = { word: "chat", article: "un", clue: "Le chat miaule.", picture: "🐈", colours: "..s-" };

async function sheetOf(entries, options = {}, link = undefined) {
  const lesson = {
    title: "<i>Lundi</i>",
    language: "fr",
    entries,
    options: { ...DEFAULT_LESSON_OPTIONS, ...options },
  };
  const sheet = await makeSheet(lesson, PRINT_TEXT.fr.sheet, readWordFile, link);
  const [pages, key] = sheet.html.split("<main")[1].split('<section class="key');
  // What a pupil sees once the strip is folded away.
  return { ...sheet, pages, key, folded: pages.replace(/<div class="strip".*/g, "") };
}

const boxesOf = (html) =>
  [...html.matchAll(/<span class="(?:box|sign)">(.*?)</g)].map(([, cell]) => cell || "_").join("");

test("the folded sheet does not give the word away, and the key does", async () => {
  const { html, folded, key } = await sheetOf([CAT], { help: PRESET_HELP.discover, lowerCase: true });
  expect(folded).toContain("Le ___ miaule.");
  expect(folded).not.toMatch(/chat/i);
  expect(key).toContain('un ch<span class="sound">a</span><span class="silent">t</span>');
  expect([html, "<!doctype html><p>pendu-sheet"].map(isSheet)).toEqual([true, false]);
});

test.each([
  ["discover", CAT, [true, true, "C___"]],
  ["practise", CAT, [true, false, "____"]],
  ["dictation", CAT, [false, true, "____"]],
  ["practise", { ...CAT, picture: undefined }, [false, true, "____"]],
  ["practise", { word: "rouge", clue: "Le chat miaule.", picture: "🔴" }, [true, true, "_____"]],
])("with the preset %s, %j shows its picture, clue and boxes as %j", async (preset, entry, expected) => {
  const { folded } = await sheetOf([entry], { help: PRESET_HELP[preset] });
  expect([folded.includes("<img"), folded.includes("miaule"), boxesOf(folded)]).toEqual(expected);
});

test("there is a box for each letter, and the lesson's letter case is kept", async () => {
  const entries = [{ word: "œil-de-bœuf" }, { word: "Saint Malo" }];
  const { folded, pages } = await sheetOf(entries, { help: PRESET_HELP.discover, lowerCase: true });
  expect(boxesOf(folded)).toBe("o___-__-_____S____ ____");
  expect(pages).toContain("œil-de-bœuf");
  expect((await sheetOf(entries)).pages).toContain("SAINT MALO");
});

test("an article that is asked for is not printed before the boxes", async () => {
  expect((await sheetOf([CAT])).folded).toContain(">UN<");
  expect((await sheetOf([CAT], { help: { ...PRESET_HELP.dictation, article: true } })).folded).not.toContain(
    ">UN<",
  );
});

test("a teacher's text stays text, and the sheet needs nothing else", async () => {
  const { html } = await sheetOf([{ word: "a<i>", article: "<i>", clue: "<i>", picture: "👍🏽" }], {
    help: PRESET_HELP.discover,
  });
  expect(html).not.toMatch(/<i>|<script|(src="|url\()(?!data:)/i);
  expect(html).toContain("👍🏽");
});

test.each([
  [undefined, false, false],
  ["http://localhost:8080/#play=a", false, false],
  ["https://example.org/#play=a", true, false],
  [`https://example.org/#play=${"a".repeat(2000)}`, false, true],
])("link %#: a QR code is printed only if pupils can use it", async (link, hasCode, isLinkTooLong) => {
  const sheet = await sheetOf([CAT], {}, link);
  expect([sheet.pages.includes("<svg"), sheet.isLinkTooLong]).toEqual([hasCode, isLinkTooLong]);
});

test.each([
  [1, "chat", [1]],
  [12, "anticonstitutionnellement", [12]],
  [12, "se brosser les dents", [12]],
  [13, "chat", [7, 6]],
  [30, "chat", [10, 10, 10]],
  [12, "Qui vole un œuf vole un bœuf, dit-on souvent par chez nous.", [6, 6]],
])("%i times « %s » fill pages of %j rows, and lose no letter", (count, word, sizes) => {
  const pages = layOutPages(Array(count).fill({ word, clue: "Un indice." }));
  expect(pages.map(({ length }) => length)).toEqual(sizes);
  expect(pages[0][0].lines.flat().join("")).toBe(word.toUpperCase().replaceAll("Œ", "OE"));
});
