import { leadingArticle } from "../articles.js";
import {
  countBareWords,
  isCapitalised,
  isNumberedSection,
  isPartOfSpeech,
  startsLikeHeading,
  startsWithKindOfWords,
  toLabel,
} from "../cell.js";
import type { Choices } from "../choices.js";
import { namesSeveralThings } from "../names.js";
import { median, shareOf } from "../sample.js";
import type { FileRow } from "../sheet.js";
import { stripBullets } from "./bullets.js";
import { markHeadings } from "./headings.js";
import { withHeadingsAsWords } from "./outline.js";
import { expand, firstCell, opensParagraph, sampleOf, spreadWords, type Table } from "./rows.js";
import { areFormsOfOneWord, hideNotes, PAIR_SIGN, runLength, splitPair, wordsOfRun } from "./runs.js";

/** A few lines may lack what the others all have. */
const NEARLY_ALL = 0.75;
const DASH = /\s[-–—]\s/;
const CELL_SIGNS = [/\t\s*/, /;/, / \| /, /,/, DASH];
const OTHER_SIGN = /[;|]|,(?=\p{L})/u;
/** Signs that no word holds, a run of those that one might, or a wide gap. */
const OWN_SIGN =
  /\s*(?:[-–—_.…:=/\\<>~#*+@$%^&|§¤•→-⇿➔-➾]{2,}|[~#*+@$%^\\/>•§¤…➔-➾]| _ )\s*| {2,}| (?=\d+$)/u;
const LAST_BRACKETS = /(?:\s|(?=\([^() ]+ ))[([]([^()[\]]+)[)\]]\.?$/;
const AFTER_NOTE = /^([^()[\]]{2,60}[([][^()[\]]{1,60}[)\]]) (\p{L}.*)/u;
/** The surest first: « Semaine 2 - lundi : chat, rat ». */
const HEADING_ENDS = [/:/, PAIR_SIGN, /[;,|]/];
const SPELLING = /^(?:[aeiouyéèêœ]{1,3}(?:[mnrtz]|ll?e?)?|[^aeiouyéèê]{1,2}[ue]?)$/;

/** Divides lines that someone typed. Each part between two headings is read on its own. */
export function readTyped(lines: readonly FileRow[], { layout, header }: Choices): Table[] {
  const bare = stripBullets(lines);
  const hasLabelledRuns = sampleOf(bare).some((row) => splitHeading([row], 0, false).length > 2);
  const rows = markHeadings(expand(bare, (_, at) => splitHeading(bare, at, hasLabelledRuns)));
  const unmarked = !layout || layout === "pairs" ? withHeadingsAsWords(rows) : undefined;
  if (unmarked) return [layout ? { rows: unmarked } : { rows, rival: "pairs" }];
  const hasChains = shareOf(sampleOf(rows).map(firstCell), isChain) >= 0.5;
  const starts = [...rows.keys()].filter((at) => at === 0 || (rows[at]?.rank && !rows[at - 1]?.aside));
  return starts.map((start, place) => {
    const section = rows.slice(start, starts[place + 1]);
    if (layout === "words") return { rows: section, wordFirst: true };
    return header ? divide(section, hasChains) : withTypedHeader(divide(section, hasChains));
  });
}

/** « mot : indice » above lines of that form. */
function withTypedHeader(table: Table): Table {
  const top = table.rows.find((row) => !row.aside);
  if (!top || !namesSeveralThings(top.cells)) return table;
  const rows = table.rows.map((row): FileRow => (row === top ? { ...row, aside: "heading" } : row));
  return { ...table, rows, names: top.cells.map(toLabel), headerLine: top.line };
}

/**
 * « Semaine 1 : chat, chien » is a heading and its words, but « Semaine 1 : La ferme » is all heading.
 * Beside such lines, any label with a capital heads the run that follows it.
 */
function splitHeading(rows: readonly FileRow[], at: number, takesAnyLabel: boolean): FileRow[] {
  const [previous, row, next] = [rows[at - 1], rows[at] as FileRow, rows[at + 1]];
  const text = firstCell(row);
  const mayBeLabelled = startsLikeHeading(text) || (takesAnyLabel && isCapitalised(text));
  if (!mayBeLabelled || /^(?:#|titre|title)/i.test(text)) return [row];
  const [heading = "", run = ""] =
    HEADING_ENDS.map((sign) => splitPair(text, sign)).find(([, rest]) => rest) ?? [];
  const words = [...wordsOfRun(run)];
  const isNumbered = (one?: FileRow): boolean =>
    isNumberedSection((one && splitPair(firstCell(one)).at(-2)) ?? "");
  const isInSeries = isNumberedSection(text) && (!next || [previous, next].some(isNumbered));
  const isWord = (isInSeries || startsWithKindOfWords(text)) && isCapitalised(text) && /^\p{Ll}/u.test(run);
  // « Le son [ɔ̃] : on, om » gives the spellings of the words below.
  const areSpellings = next && /[[«/]/.test(heading) && words.every((one) => SPELLING.test(one));
  // « Leçon 3 - Les fruits - Anglais » is all heading too.
  const isRun = runLength(run) > (/[:,;\t]/.test(text) ? 1 : 2);
  const areWords = (isRun || isWord) && !areSpellings;
  return areWords ? [{ ...row, cells: [`${heading} :`] }, ...spreadWords(row, words)] : [row];
}

function divide(rows: readonly FileRow[], hasChains: boolean): Table {
  const sample = sampleOf(rows);
  const lines = sample.map(firstCell);
  const inCells = (split: (line: string) => string[]): FileRow[] =>
    expand(rows, (row) => [{ ...row, cells: split(firstCell(row)).map((cell) => cell.trim()) }]);
  const cellSign = CELL_SIGNS.find((sign) => makesTable(lines, sign));
  if (cellSign) return { rows: inCells((line) => line.split(cellSign)) };
  // Only the first line of a card has a tab: a colon further down is part of its clue.
  const cards = sample.filter((_, at) => opensParagraph(sample, at));
  const areCards = sample.every((row) => firstCell(row).includes("\t") === cards.includes(row));
  if (areCards && cards.length > 1 && cards.length < sample.length)
    return { rows: inCells((line) => splitPair(line, /\t/)), wordFirst: true };
  const split = [splitBrackets, splitOwnSign].find((one) => dividesNearlyAll(lines, one));
  if (split) return { rows: inCells((line) => split(line) ?? splitPair(line)), wordFirst: true };

  // Two words are a run only beside a longer one, or with no other line to compare them with.
  const hasRuns =
    lines.length === 1 ||
    sample.some(({ run }) => run) ||
    lines.some((line) => isChain(line) || runLength(splitPair(line).at(-1) ?? "") > 2);
  const rowsOf = (row: FileRow): Iterable<FileRow> => {
    const line = firstCell(row).replace(/^\S+(?: {2,}\S+){2,200}$/, (words) => words.replace(/ +/g, "\t"));
    // Nearly every line of a dictionary stops here.
    if (!/[^\p{L}'’ -]|\s-\s/u.test(line)) return [row];
    const pair = splitPair(line);
    const isRun = pair.length === 1 || (hasChains && DASH.test(line)) || isChain(line);
    if (isRun && runLength(line) > (hasRuns ? 1 : 2)) return spreadWords(row, wordsOfRun(line));
    return [{ ...row, cells: pair.length > 1 ? pair : splitPair(line, OTHER_SIGN) }];
  };
  return { rows: expand(rows, rowsOf), wordFirst: true };
}

/** « pin - if - orme » repeats its sign, unlike « ami / amie - friend ». */
function isChain(line: string): boolean {
  return !/[,;]/.test(line) && splitPair(splitPair(line)[1] ?? "").length > 1 && runLength(line) > 2;
}

/** Whether a sign cuts nearly every line into as many cells. Four words or more on each line are a run. */
function makesTable(lines: readonly string[], sign: RegExp): boolean {
  const rows = lines.map(hideNotes).map((line) => line.split(sign).filter((cell) => cell.trim()));
  const width = median(rows.map((cells) => cells.length));
  if (lines.length < Math.min(width, 3) || width < (sign === DASH ? 3 : 2)) return false;
  // Before a comma, three words start a sentence.
  const isRow = ([first = "", ...rest]: string[]): boolean =>
    rest.length + 1 === width &&
    splitPair(first).length === 1 &&
    (sign.source !== "," || countBareWords(first) < 3);
  const hasRun = lines.some((line, at) => (rows[at]?.length ?? 0) > 3 && runLength(line) > 3);
  return shareOf(rows, isRow) >= NEARLY_ALL && !hasRun && shareOf(lines, areFormsOfOneWord) <= 1 - NEARLY_ALL;
}

/** Whether nearly every line is divided, each with a clue of its own. */
function dividesNearlyAll(lines: readonly string[], split: (line: string) => string[] | undefined): boolean {
  const clues = new Set(lines.flatMap((line) => split(line)?.[1] ?? []));
  return clues.size > 1 && clues.size >= lines.length * NEARLY_ALL;
}

/** A sign of the author's own, such as `////` or `~`, found once and before any usual one. */
function splitOwnSign(line: string): string[] | undefined {
  // In « le/la élève », the slash belongs to the article.
  const article = leadingArticle(line, "fr");
  const [word = "", clue] = splitPair(line.slice(article.length, 1000), OWN_SIGN);
  const isPair = splitPair(word).length === 1 && !areFormsOfOneWord(line) && runLength(line) < 3;
  return clue && isPair ? [article + word, clue] : undefined;
}

/** « lapin (il a de longues oreilles) », « merci [mɛʁsi] thanks ». « (f) » and « (qch) » are notes on the word. */
function splitBrackets(line: string): string[] | undefined {
  if (splitPair(line).length > 1) return undefined;
  const found = LAST_BRACKETS.exec(line);
  const clue = found?.[1] ?? "";
  const isClue = clue.replace(/\P{L}/gu, "").length > 3 && !isPartOfSpeech(clue);
  return isClue ? [line.slice(0, found?.index), clue] : AFTER_NOTE.exec(line)?.slice(1);
}
