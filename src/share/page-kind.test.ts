import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { isPlayer, lessonLinkIn, makeLessonFile, pageKind, playerPath } from "./html.js";

const GAME = readFileSync("src/web/index.html", "utf8");

test("the game's page and a lesson's are told from each other, and from a page that quotes them", () => {
  const lesson = GAME.replace('"pendu-lesson" content=""', '"pendu-lesson" content="play=1.abc"');
  expect([GAME, lesson].map(pageKind)).toEqual(["game", "lesson"]);
  for (const other of ["", `<h1>Notes</h1>${GAME}`, GAME.replace("<head>", "<head><title>Mine</title>")])
    expect(pageKind(other)).toBeUndefined();
});

test("a lesson's link is found in its file and in a message, but not in the game's page or in a list", () => {
  const lesson = GAME.replace('"pendu-lesson" content=""', '"pendu-lesson" content="#play=1.abc"');
  const texts = [lesson, "Voici : https://ecole.test/#play=1.abc\nBonne journée", GAME, "chat\nchien"];
  expect(texts.map(lessonLinkIn)).toEqual(["#play=1.abc", "#play=1.abc", undefined, undefined]);
});

const PLAYER = GAME.replace("</body>", '<script type="text/plain" id="notice"></script></body>');

test("a player is told from a portal's page, the hosted game, and a download cut short", () => {
  const pages = [PLAYER, "<!doctype html><html><h1>Wi-Fi</h1></html>", GAME, PLAYER.replace("</html>", "")];
  expect(pages.map(isPlayer)).toEqual([true, false, false, false]);
  expect(playerPath("scorm", "en")).toBe("players/scorm-en.html");
});

test("a lesson's file links to the hosted page, unless that is on this computer alone", async () => {
  const lesson = { title: "", language: "fr", entries: [{ word: "chat" }], options: DEFAULT_LESSON_OPTIONS };
  const linkWith = async (home) =>
    /<a href="([^#"]*(?:#\d+;[^#"]*)*)#play=/.exec(
      (await makeLessonFile(PLAYER, lesson, undefined, home)).value,
    )?.[1];
  const homes = ['https://ecole.test/$&"/', "http://localhost:7363/", undefined];
  expect(await Promise.all(homes.map(linkWith))).toEqual([
    "https://ecole.test/$&#38;&#34;/",
    undefined,
    undefined,
  ]);
});

test("a lesson that asks for results knows the page that they go to, with no markup", async () => {
  const options = { ...DEFAULT_LESSON_OPTIONS, asksResults: true };
  const lesson = { title: "", language: "fr", entries: [{ word: "chat" }], options };
  const { value } = await makeLessonFile(PLAYER, lesson, undefined, 'https://ecole.test/">');
  expect(value).toContain('<meta name="pendu-home" content="https%3A%2F%2Fecole.test%2F%22%3E">');
});
