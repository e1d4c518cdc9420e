import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pageKind } from "./html.js";

const GAME = readFileSync("src/web/index.html", "utf8");

test("the game's page and a lesson's are told from each other, and from a page that quotes them", () => {
  const lesson = GAME.replace('"pendu-lesson" content=""', '"pendu-lesson" content="play=1.abc"');
  expect([GAME, lesson].map(pageKind)).toEqual(["game", "lesson"]);
  for (const other of ["", `<h1>Notes</h1>${GAME}`, GAME.replace("<head>", "<head><title>Mine</title>")])
    expect(pageKind(other)).toBeUndefined();
});
