import { gzipSync, strFromU8, strToU8 } from "fflate";
import type { Language } from "../core/language.js";
import type { Lesson } from "../core/lesson.js";
import { ok, type Result } from "../core/result.js";
import { type ReadWordFile, wordFilePath } from "../words/files.js";
import { LESSON_PACK, packPictures } from "../words/pictures.js";
import { isLocal, LINK_PREFIX, linkTo } from "./address.js";
import { makeFragment } from "./link.js";

/** A player is a page that plays one lesson and nothing else: from a file, or in a learning platform. */
export const PLAYER_KINDS = ["lesson", "scorm"] as const;

/** From the root of the built page. */
export function playerPath(kind: (typeof PLAYER_KINDS)[number], language: Language): string {
  return `players/${kind}-${language}.html`;
}

/** An address, and a line of a message. */
const MAX_TEXT_BEFORE_LINK = 500;

const EMPTY_SLOT = '<meta name="pendu-lesson" content="">';

/** In what a page shows when its scripts do not run. */
const LINK_SLOT = '<a hidden href="#lesson">';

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

/** Whether a download is a whole player. The licences come last in one, and the hosted game has none inside. */
export function isPlayer(html: string): boolean {
  return (
    pageKind(html) === "game" && html.includes('id="notice"') && html.includes("</html>", html.length - 500)
  );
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
 * `home` is the hosted page, where results lead, and where a device that will not run the file can play instead.
 */
export async function makeLessonFile(
  player: string,
  lesson: Lesson,
  read: ReadWordFile,
  home?: string,
): Promise<Result<string, "too-large">> {
  const fragment = makeFragment(lesson);
  if (!fragment.ok) return fragment;
  let page = home && lesson.options.asksResults ? withHome(player, home) : player;
  if (home && !isLocal(home)) page = withLink(page, linkTo(home, fragment.value));
  page = page.replace(EMPTY_SLOT, EMPTY_SLOT.replace('""', `"${fragment.value}"`));
  const pictures = lesson.entries.flatMap(({ picture }) => picture ?? []);
  if (pictures.length === 0) return ok(page);
  const pack = gzipSync(strToU8(await packPictures(read, pictures)), { level: 9, mtime: 0 });
  const file = { path: wordFilePath(LESSON_PACK), base64: btoa(strFromU8(pack, true)) };
  return ok(embedFiles(appendToBody(page, PICTURE_CREDIT), [file]));
}

function withLink(player: string, link: string): string {
  const href = link.replace(/["&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return player.replace(LINK_SLOT, () => `<a href="${href}">`);
}

/** Tells a file which hosted page its links lead to. The address is percent-encoded, and so holds no markup. */
export function withHome(page: string, home: string): string {
  return page.replace(
    EMPTY_SLOT,
    `${EMPTY_SLOT}<meta name="pendu-home" content="${encodeURIComponent(home)}">`,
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
