import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { entries, readWordFile } from "../../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../../core/lesson.js";
import { parseLink } from "../link.js";
import { readBookmark, writeBookmark } from "./bookmark.js";
import { isPackage, MAX_PACKAGE_WORDS, makePackage } from "./package.js";
import { findApi, Platform } from "./platform.js";

const PLAYER = '<meta name="pendu-lesson" content=""></body>';
const LESSON = {
  title: "R&D <été>",
  language: "fr",
  entries: entries("cœur", "pomme de terre", "été"),
  options: { ...DEFAULT_LESSON_OPTIONS, asksResults: true },
};

test("a package is a well-formed manifest and one page that asks no name", async () => {
  const zip = (await makePackage(PLAYER, LESSON, readWordFile)).value;
  const files = unzipSync(zip);
  const texts = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on("text", (text) => texts.push(text));
  parser.write(strFromU8(files["imsmanifest.xml"])).close();
  expect(texts).toEqual(expect.arrayContaining(["1.2", LESSON.title]));
  const [, fragment] = /content="(#play[^"]*)"/.exec(strFromU8(files["pendu.html"]));
  expect(parseLink(fragment).value.options.asksResults).toBe(false);
  const others = [zipSync({ "imsmanifest.xml": strToU8("") }), strToU8("text")];
  expect([zip, ...others].map(isPackage)).toEqual([true, false, false]);
});

test("the longest lesson's bookmark fits a platform, and a longer lesson is refused", async () => {
  const words = Array.from({ length: MAX_PACKAGE_WORDS + 1 }, (_, index) => `mot${index}`);
  expect((await makePackage(PLAYER, { ...LESSON, entries: entries(...words) }, readWordFile)).ok).toBe(false);
  const lesson = { ...LESSON, entries: entries(...words.slice(1)) };
  const marks = words.slice(1).map((word) => ({ item: word, word, found: true, misses: 35, known: false }));
  const bookmark = writeBookmark(lesson, { marks });
  expect(bookmark.length).toBeLessThanOrEqual(4096);
  expect((await readBookmark(lesson, bookmark, "a")).marks).toEqual(marks);
  expect((await readBookmark(LESSON, bookmark, "a")).marks).toEqual([]);
});

test("a bookmark of version 1 opens, and one cut anywhere never throws", async () => {
  const bookmark = "1.1cwiiw7;11,,;1;8;Z,E";
  const { marks, round } = await readBookmark(LESSON, bookmark, "a");
  expect(marks).toEqual([{ item: "cœur", word: "cœur", found: true, misses: 1 }]);
  expect([round.asked, round.board.turns.at(-1).pattern]).toEqual([["clue"], "____E _E _E__E"]);
  for (const end of bookmark.split("").keys())
    expect((await readBookmark(LESSON, bookmark.slice(0, end), "a")).marks.length).toBeLessThan(2);
});

test("a finished bookmark of version 1 keeps its mark when a word is corrected", async () => {
  const corrected = { ...LESSON, entries: entries("cœur", "pommes de terre", "été") };
  expect(await readBookmark(corrected, "1.1cwiiw7;11,0,1", "a")).toMatchObject({ finalScore: 66 });
});

test("the bookmark of version 2 opens, and is what is written", async () => {
  const bookmark = readFileSync("tests/fixtures/scorm/v2-bookmark.txt", "utf8");
  const help = { ...LESSON.options.help, write: true };
  const lesson = { ...LESSON, options: { ...LESSON.options, help } };
  const attempt = await readBookmark(lesson, bookmark, "a");
  expect(attempt.marks).toEqual([{ item: "cœur", word: "cœur", found: true, misses: 0, known: true }]);
  expect(attempt.round.board.writing).toMatchObject({ written: "pome de tère", known: false });
  expect(writeBookmark(lesson, attempt)).toBe(bookmark);
});

test("the platform is found past a frame of another site, or behind the opener", () => {
  const top = { API: {} };
  top.parent = top;
  const foreign = {
    parent: top,
    get API() {
      throw new Error("cross-origin");
    },
  };
  const alone = {};
  alone.parent = alone;
  const frames = [{ parent: foreign }, { parent: alone, opener: foreign }, alone];
  expect(frames.map(findApi)).toEqual([top.API, top.API, undefined]);
  expect(new Platform(undefined).commit()).toBe(false);
});
