import type { Lesson } from "../core/lesson.js";
import { ok, type Result } from "../core/result.js";
import { makeFragment } from "./link.js";

/** The page that plays one lesson with nothing else, from the root of the built page. */
export const PLAYER_PATH = "player.html";

const EMPTY_SLOT = '<meta name="pendu-lesson" content="">';

/** How every page that the project writes begins: nothing but `meta` elements comes before the slot. */
const OPENING =
  /^<!doctype html>\s*<html[^>]*>\s*<head>(?:\s*<meta [^>]*>)*?\s*<meta name="pendu-lesson" content="([^"]*)">/;

/** Which of the project's pages this is. A file that merely quotes one is neither. */
export function pageKind(html: string): "game" | "lesson" | undefined {
  const slot = OPENING.exec(html)?.[1];
  if (slot === undefined) return undefined;
  return slot === "" ? "game" : "lesson";
}

/** The player with a lesson in it. The lesson goes in as a link's fragment, whose alphabet has no markup. */
export function makeLessonFile(player: string, lesson: Lesson): Result<string, "too-large"> {
  const fragment = makeFragment(lesson);
  if (!fragment.ok) return fragment;
  return ok(player.replace(EMPTY_SLOT, EMPTY_SLOT.replace('""', `"${fragment.value}"`)));
}

/** A page that carries the files it would otherwise download, so that it works from a double click. */
export function embedFiles(page: string, files: readonly { path: string; base64: string }[]): string {
  const blocks = files.map(
    ({ path, base64 }) => `<script type="text/plain" id="file:${path}">${base64}</script>\n`,
  );
  const end = page.lastIndexOf("</body>");
  return page.slice(0, end) + blocks.join("") + page.slice(end);
}
