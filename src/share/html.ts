import { gzipSync, strFromU8, strToU8 } from "fflate";
import type { Lesson } from "../core/lesson.js";
import { ok, type Result } from "../core/result.js";
import { type ReadWordFile, wordFilePath } from "../words/files.js";
import { LESSON_PACK, packPictures } from "../words/pictures.js";
import { LINK_PREFIX } from "./address.js";
import { makeFragment } from "./link.js";

/** The page that plays one lesson with nothing else, from the root of the built page. */
export const PLAYER_PATH = "player.html";

/** An address, and a line of a message. */
const MAX_TEXT_BEFORE_LINK = 500;

const EMPTY_SLOT = '<meta name="pendu-lesson" content="">';

/** A lesson's file has no page of credits, and the pictures' licence asks for one. It reads in any language. */
const PICTURE_CREDIT =
  '<footer class="emoji-credit">Emojis © OpenMoji (openmoji.org), CC BY-SA 4.0</footer>\n';

/** How every page that the project writes begins: nothing but `meta` elements comes before the slot. */
const OPENING =
  /^<!doctype html>\s*<html[^>]*>\s*<head>(?:\s*<meta [^>]*>)*?\s*<meta name="pendu-lesson" content="([^"]*)">/;

/** Which of the project's pages this is. A file that merely quotes one is neither. */
export function pageKind(html: string): "game" | "lesson" | undefined {
  const slot = OPENING.exec(html)?.[1];
  if (slot === undefined) return undefined;
  return slot === "" ? "game" : "lesson";
}

/** The link in a text that is a lesson's file, or a lesson's link with at most a few words around it. */
export function lessonLinkIn(text: string): string | undefined {
  if (pageKind(text)) return OPENING.exec(text)?.[1] || undefined;
  const start = text.indexOf(LINK_PREFIX);
  return start < 0 || start > MAX_TEXT_BEFORE_LINK ? undefined : text.slice(start).split(/\s/, 1)[0];
}

/**
 * The player with a lesson and its pictures in it.
 * The lesson goes in as a link's fragment, whose alphabet has no markup.
 */
export async function makeLessonFile(
  player: string,
  lesson: Lesson,
  read: ReadWordFile,
): Promise<Result<string, "too-large">> {
  const fragment = makeFragment(lesson);
  if (!fragment.ok) return fragment;
  const page = player.replace(EMPTY_SLOT, EMPTY_SLOT.replace('""', `"${fragment.value}"`));
  const pictures = lesson.entries.flatMap(({ picture }) => picture ?? []);
  if (pictures.length === 0) return ok(page);
  const pack = gzipSync(strToU8(await packPictures(read, pictures)), { level: 9, mtime: 0 });
  const file = { path: wordFilePath(LESSON_PACK), base64: btoa(strFromU8(pack, true)) };
  return ok(embedFiles(appendToBody(page, PICTURE_CREDIT), [file]));
}

/** Tells the player something besides its lesson. The content is percent-encoded, and so holds no markup. */
export function withMeta(player: string, name: "pendu-home" | "pendu-scorm", content: string): string {
  return player.replace(
    EMPTY_SLOT,
    `${EMPTY_SLOT}<meta name="${name}" content="${encodeURIComponent(content)}">`,
  );
}

/** A page that carries the files it would otherwise download, so that it works from a double click. */
export function embedFiles(page: string, files: readonly { path: string; base64: string }[]): string {
  const blocks = files.map(
    ({ path, base64 }) => `<script type="text/plain" id="file:${path}">${base64}</script>\n`,
  );
  return appendToBody(page, blocks.join(""));
}

function appendToBody(page: string, markup: string): string {
  const end = page.lastIndexOf("</body>");
  return page.slice(0, end) + markup + page.slice(end);
}
