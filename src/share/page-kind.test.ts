import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lessonLinkIn, pageKind } from "./html.js";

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
