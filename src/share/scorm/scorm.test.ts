import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { entries, guessAll, opened, readWordFile, services } from "../../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import { parseLink } from "../link.js";
import { readBookmark, writeBookmark } from "./bookmark.js";
import { isPackage, MAX_PACKAGE_WORDS, makePackage } from "./package.js";
import { findApi, Platform } from "./platform.js";
import { Tracker } from "./tracker.js";

const PLAYER = '<meta name="pendu-lesson" content=""></body>';
const LESSON = {
  title: "R&D <été>",
  language: "fr",
  entries: entries("cœur", "pomme de terre", "été"),
  options: { ...DEFAULT_LESSON_OPTIONS, asksResults: true },
};

/** A platform that keeps what it is given in `data`, unless `refuses` a call. */
function api(data, refuses = () => false) {
  let error = "0";
  const call =
    (name, act = () => "true") =>
    (...args) => {
      error = refuses(name, ...args) ? "101" : "0";
      return error === "0" ? act(...args) : "false";
    };
  const count = () => String(Object.keys(data).filter((key) => key.endsWith(".result")).length);
  return {
    LMSInitialize: call("init"),
    LMSCommit: call("commit"),
    LMSFinish: call("finish"),
    LMSGetValue: call("get", (key) => (key.endsWith("_count") ? count() : (data[key] ?? ""))),
    LMSSetValue: call("set", (key, value) => Boolean(Object.assign(data, { [key]: value }))),
    LMSGetLastError: () => error,
  };
}

let sittings = 0;

async function sitting(lent) {
  const platform = new Platform(lent);
  const tracker = await Tracker.open(platform, LESSON, `sitting${sittings++}`);
  const mode = { ...lessonMode(LESSON), resume: async () => tracker.resumed };
  const session = await opened(mode, services(), { onChange: (attempt) => tracker.follow(attempt) });
  return { platform, tracker, session };
}

test("a package is a well-formed manifest and one page that asks no name", async () => {
  const zip = (await makePackage(PLAYER, LESSON, readWordFile)).value;
  const files = unzipSync(zip);
  const texts = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on("text", (text) => texts.push(text));
  parser.write(strFromU8(files["imsmanifest.xml"])).close();
  expect(texts).toEqual(expect.arrayContaining(["1.2", LESSON.title]));
  const [, fragment] = /content="(#play[^"]*)"><meta name="pendu-scorm"/.exec(strFromU8(files["pendu.html"]));
  expect(parseLink(fragment).value.options.asksResults).toBe(false);
  const others = [zipSync({ "imsmanifest.xml": strToU8("") }), strToU8("text")];
  expect([zip, ...others].map(isPackage)).toEqual([true, false, false]);
});

test("the longest lesson's bookmark fits a platform, and a longer lesson is refused", async () => {
  const words = Array.from({ length: MAX_PACKAGE_WORDS + 1 }, (_, index) => `mot${index}`);
  expect((await makePackage(PLAYER, { ...LESSON, entries: entries(...words) }, readWordFile)).ok).toBe(false);
  const lesson = { ...LESSON, entries: entries(...words.slice(1)) };
  const marks = words.slice(1).map((word) => ({ item: word, word, found: true, misses: 100, helped: true }));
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

test("a second sitting carries on in mid-word, and a replay changes no mark", async () => {
  const data = {};
  const first = await sitting(api(data));
  await guessAll(first.session, ["z", "coeur"]);
  await first.session.next();
  await guessAll(first.session, "ze");
  await first.session.askClue();
  first.platform.finish();
  expect(data).toMatchObject({ "cmi.core.score.raw": "33", "cmi.core.exit": "suspend" });

  const { session, tracker } = await sitting(api(data));
  expect({ ...session.view, id: "" }).toEqual({ ...first.session.view, id: "" });
  await session.resign();
  await session.next();
  await session.guess("ete");
  expect(data).toMatchObject({
    "cmi.core.score.raw": "66",
    "cmi.core.lesson_status": "completed",
    "cmi.interactions.0.id": "1-coeur",
    "cmi.interactions.1.id": "2-pomme-de-terre",
    "cmi.interactions.1.result": "wrong",
    "cmi.interactions.2.student_response": "été",
  });
  const marked = { ...data };
  await session.restart();
  await session.resign();
  expect([data, tracker.isRecorded]).toEqual([marked, true]);
});

test.each(["init", "get", "set", "commit"])("a platform that refuses %s is noticed", async (refused) => {
  const { session, tracker } = await sitting(api({}, (name) => name === refused));
  await session.guess("coeur");
  expect([session.view.status, tracker.isRecorded]).toEqual(["won", false]);
});

test("a place that could not be read is not written over, and a refusal that passes is made up for", async () => {
  const unread = { "cmi.suspend_data": "kept" };
  await (await sitting(api(unread, (name) => name === "get"))).session.guess("coeur");
  expect(unread).toEqual({ "cmi.suspend_data": "kept" });

  const data = {};
  let isDown = false;
  const { session, tracker } = await sitting(api(data, () => isDown));
  isDown = true;
  await session.guess("coeur");
  isDown = false;
  await session.next();
  await session.guess("pomme de terre");
  expect([tracker.isRecorded, data["cmi.core.score.raw"]]).toEqual([true, "66"]);
  expect([data["cmi.interactions.0.id"], data["cmi.interactions.1.id"]]).toEqual([
    "1-coeur",
    "2-pomme-de-terre",
  ]);
});

test("the platform is found past a frame of another site, or behind the opener", () => {
  const top = { API: api({}) };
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
