/// <reference types="vite/client" />
import FONT from "@fontsource/andika/files/andika-latin-400-normal.woff?inline";
import { escapeUTF8 as escaped } from "entities/escape";
import type { Lesson } from "../../core/lesson.js";
import { isLetter } from "../../core/letters.js";
import { type Entry, withArticle } from "../../core/word.js";
import { maskClue } from "../../lists/mask.js";
import type { ReadWordFile } from "../../words/files.js";
import { loadPicture } from "../../words/pictures.js";
import { isLocal } from "../address.js";
import { qrCode } from "../qr.js";
import { articleBoxes, type Contents, layOutPages, type Placed } from "./layout.js";
import STYLES from "./sheet.css?raw";

/** The words that the sheet prints around the lesson, in one language. */
export interface SheetText {
  readonly language: string;
  readonly name: string;
  readonly date: string;
  readonly instructions: string;
  readonly toLearn: string;
  readonly fold: string;
  readonly play: string;
  answerKey(title: string): string;
}

interface SheetOptions {
  readonly text: SheetText;
  /** The SVG text of each emoji that has a drawing. */
  readonly drawings: ReadonlyMap<string, string | undefined>;
  /** The modules of the QR code that leads to the lesson. */
  readonly code?: readonly (readonly boolean[])[];
}

/** What a pupil is shown of an entry. */
interface SheetRow extends Contents {
  readonly entry: Entry;
  readonly number: number;
}

const OPENING = "<!doctype html>\n<!-- pendu-sheet -->\n";
const FONT_CREDIT = "Andika © SIL International, under the SIL Open Font License 1.1 (openfontlicense.org)";
const PICTURE_CREDIT = "Emojis © OpenMoji (openmoji.org), CC BY-SA 4.0";

/** Only their colour tells these apart, which a photocopy loses. */
const SWATCH = /^[⚪⚫🔴🔵\u{1f7e0}-\u{1f7eb}]/u;

/** Paper cannot be asked, so an aid on request is printed too: the picture, or else the clue. */
function rowOf(entry: Entry, index: number, { language, options: { help } }: Lesson): SheetRow {
  const picture = help.picture === "never" ? undefined : entry.picture;
  const needsClue = help.clue === "given" || (help.clue === "asked" && (!picture || SWATCH.test(picture)));
  return {
    entry,
    number: index + 1,
    word: entry.word,
    article: help.article ? undefined : entry.article,
    picture,
    clue: needsClue && entry.clue ? maskClue(entry.clue, entry.word, language) : undefined,
  };
}

const mm = (length: number): string => `${length.toFixed(2)}mm`;

function pictureMarkup(picture: string | undefined, { drawings }: SheetOptions): string {
  if (!picture) return "";
  const svg = drawings.get(picture);
  return svg
    ? `<img class="picture" alt="" src="data:image/svg+xml,${encodeURIComponent(svg)}">`
    : `<span class="picture">${escaped(picture)}</span>`;
}

function codeMarkup({ code, text }: SheetOptions): string {
  if (!code) return "";
  const runs = code.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
    ),
  );
  return `<svg viewBox="0 0 ${code.length} ${code.length}" shape-rendering="crispEdges" aria-hidden="true"><path d="${runs.join("")}"/></svg>${text.play}`;
}

/** The word to learn, with its sound underlined and its silent letters in grey. */
function modelMarkup({ word, article, colours = "" }: Entry, { language, options }: Lesson): string {
  const inCase = (text: string): string => escaped(options.lowerCase ? text : text.toUpperCase());
  const characters = [...word];
  const runs = [...colours.padEnd(characters.length, ".").matchAll(/(.)\1*/g)].map(({ 0: run, index }) => {
    const letters = inCase(characters.slice(index, index + run.length).join(""));
    return run.startsWith(".")
      ? letters
      : `<span class="${run.startsWith("s") ? "sound" : "silent"}">${letters}</span>`;
  });
  return `<span lang="${language}">${inCase(withArticle(article, ""))}${runs.join("")}</span>`;
}

/** Long words get smaller type, so that they stay whole in the strip. */
function modelSize({ word, article }: Entry, lowerCase: boolean): number {
  const whole = withArticle(article, word);
  const longest = Math.max(...whole.split(/[ -]/).map((part) => part.length), whole.length / 2.4);
  return Math.max(2.4, Math.min(5.6, (lowerCase ? 66 : 54) / longest));
}

function boxesMarkup({ row, lines }: Placed<SheetRow>, { language, options }: Lesson): string {
  const inCase = (text: string): string => escaped(options.lowerCase ? text : text.toUpperCase());
  let given = options.help.firstLetter ? lines.flat().find(isLetter) : undefined;
  if (given && options.lowerCase && !/^\P{L}*\p{Lu}/u.test(row.word)) given = given.toLowerCase();
  const cellMarkup = (cell: string): string => {
    if (!isLetter(cell)) return `<span class="sign">${escaped(cell)}</span>`;
    const letter = escaped(given ?? "");
    given = undefined;
    return `<span class="box">${letter}</span>`;
  };
  const article = `<span class="article" style="--boxes:${articleBoxes(row.article)}">${inCase(row.article ?? "")}</span>`;
  const markup = lines.map(
    (line, index) => `<div>${index === 0 ? article : ""}${line.map(cellMarkup).join("")}</div>`,
  );
  return `<div class="boxes" lang="${language}">${markup.join("")}</div>`;
}

function rowMarkup(placed: Placed<SheetRow>, lesson: Lesson, options: SheetOptions): string {
  const { row, height, aid, box } = placed;
  // The area of the text grows with the square of its size.
  const room = (row.picture ? 34 : 50) * (height - 2);
  const clueSize = Math.max(2.6, Math.min(4, Math.sqrt(room / ((row.clue?.length ?? 0) + 20) / 0.72)));
  const clue = row.clue ? `<p style="font-size:${mm(clueSize)}">${typeset(row.clue)}</p>` : "";
  return `<li style="--height:${mm(height)};--aid:${mm(aid)};--box:${mm(box)}">
<span class="number">${row.number}</span>
<div class="aid">${pictureMarkup(row.picture, options)}${clue}</div>
<div class="work">${boxesMarkup(placed, lesson)}<div class="ruled"></div></div>
<div class="strip" style="font-size:${mm(modelSize(row.entry, lesson.options.lowerCase))}">${modelMarkup(row.entry, lesson)}</div>
</li>`;
}

/** French sets a space before some signs, at which a line must not break. */
function typeset(text: string): string {
  return escaped(text.replace(/ (?=[:;!?»])|(«) /g, "$1\u00a0"));
}

function pageMarkup(
  rows: readonly Placed<SheetRow>[],
  folio: string,
  lesson: Lesson,
  options: SheetOptions,
): string {
  const { text, code } = options;
  const credit = rows.some(({ row }) => row.picture) ? PICTURE_CREDIT : "";
  return `<section class="page">
<header>
<div class="heading">
<div class="blanks"><span>${text.name}</span><span>${text.date}</span></div>
<h1 style="font-size:${mm(lesson.title.length > 30 ? 5 : 9)}">${typeset(lesson.title)}</h1>
<p>${text.instructions}</p>
</div>
<div class="${code ? "code" : "to-learn"}">${code ? codeMarkup(options) : text.toLearn}</div>
</header>
<ol>${rows.map((placed) => rowMarkup(placed, lesson, options)).join("\n")}</ol>
<footer><span>${credit}</span><span class="folio">${folio}</span><span class="fold">${text.fold}</span></footer>
</section>`;
}

function keyMarkup(rows: readonly SheetRow[], lesson: Lesson, options: SheetOptions): string {
  const answers = rows.map(
    ({ number, entry, picture }) =>
      `<li><span class="number">${number}</span>` +
      `<div>${modelMarkup(entry, lesson)}<p>${typeset(entry.clue ?? "")}</p></div>${pictureMarkup(picture, options)}</li>`,
  );
  return `<section class="key${rows.length > 12 ? " long" : ""}"><h1>${typeset(options.text.answerKey(lesson.title))}</h1><ol>${answers.join("\n")}</ol></section>`;
}

/** A page of HTML that needs no other file and runs no script: the pupil's A4 pages, then the answer key. */
function sheetHtml(lesson: Lesson, options: SheetOptions): string {
  const rows = lesson.entries.map((entry, index) => rowOf(entry, index, lesson));
  const pages = layOutPages(rows).map((page, index, { length }) =>
    pageMarkup(page, length > 1 ? `${index + 1} / ${length}` : "", lesson, options),
  );
  return `${OPENING}<html lang="${options.text.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=820">
<title>${escaped(lesson.title)}</title>
<style id="paper">
/* ${FONT_CREDIT} */
@font-face { font-family: "Andika Sheet"; src: url(${FONT}); }
@page { size: A4; margin: 10mm; }
</style>
</head>
<body>
<style>${STYLES}</style>
<main aria-label="${escaped(lesson.title || "Pendu")}" class="${lesson.options.lowerCase ? "lower-case" : "capitals"}">
${pages.join("\n")}
${keyMarkup(rows, lesson, options)}
</main>
</body>
</html>
`;
}

export function isSheet(html: string): boolean {
  return html.startsWith(OPENING);
}

export interface PrintedSheet {
  readonly html: string;
  /** Set when pupils could open the link, but a QR code cannot hold it. */
  readonly isLinkTooLong: boolean;
}

/** The sheet of a lesson with its pictures, and with a QR code if pupils can open its link. */
export async function makeSheet(
  lesson: Lesson,
  text: SheetText,
  read: ReadWordFile,
  link?: string,
): Promise<PrintedSheet> {
  const pictures = [...new Set(lesson.entries.flatMap(({ picture }) => picture ?? []))];
  const drawings = await Promise.all(
    pictures.map(async (picture) => [picture, await loadPicture(read, picture)] as const),
  );
  const isReachable = link !== undefined && !isLocal(link);
  const code = isReachable ? qrCode(link) : undefined;
  return {
    html: sheetHtml(lesson, { text, drawings: new Map(drawings), code }),
    isLinkTooLong: isReachable && !code,
  };
}
