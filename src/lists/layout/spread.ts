import { leadingArticle } from "../articles.js";
import { bareWord, countWords, isSingleWord, mayNameGroup, standsOut, toLabel } from "../cell.js";
import { RowCollector } from "../limits.js";
import { shareOf } from "../sample.js";
import type { Row, Table } from "../sheet.js";
import { parseColumnName } from "./names.js";
import { filledCells, firstRows, loneCell } from "./rows.js";
import { isRun, splitHeading, wordsOfRun } from "./runs.js";

/** A group's words may include a few phrases, but clues are nearly all phrases. */
const SINGLE_WORDS = 0.7;
/** Two words after a label may be a word and its translation, or two senses. */
const MIN_RUN = 3;
/** Few expressions this long do without a linking word. */
const MIN_SPACED_WORDS = 3;
/** In a list of expressions, some lines have a linking word. */
const SPACED_LINES = 0.7;
const LINKING_WORD =
  /(?:^| )(?:de|du|des|à|aux?|en|et|est|sur|dans|par|pour|que|qui|ne|pas|se|je|tu|il|elle|nous|vous|tout|très|of|to|in|on|and|is|for|at|with)(?: |$)|['’,.!?/]/i;

/** Gives each word its own row where a row opens with its group: « Semaine 1 ; lapin ; salade ; arroser ». */
export function spreadGroupRows(table: Table): Table {
  const verdict = table.layout ?? judgeGroupRows(table);
  if (verdict === "doubt") return { ...table, doubt: table.doubt ?? "groups" };
  if (verdict !== "groups") return table;
  const collector = new RowCollector();
  for (const row of table.rows) {
    const [group, words] = splitGroupRow(row);
    if (words.length === 0) collector.add(row.line, [group]);
    for (const word of words) collector.add(row.line, [word], toLabel(group));
  }
  return { ...table, columns: [], rows: collector.take(), layout: "groups" };
}

function splitGroupRow(row: Row): [group: string, words: string[]] {
  const lone = loneCell(row);
  const [group = "", ...runs] = lone ? splitHeading(lone).filter(Boolean) : filledCells(row);
  return [group, runs.flatMap((run) => [...wordsOfRun(run)])];
}

function judgeGroupRows(table: Table): "groups" | "doubt" | undefined {
  const roles = table.columns?.map((name) => parseColumnName(name)?.role) ?? [];
  if (roles.some((role, column) => (column === 0 ? role !== "group" : role && role !== "word")))
    return undefined;
  const rows = firstRows(table).filter((row) => filledCells(row).length > 1);
  const indents = new Set(rows.map(({ cells }) => cells.findIndex(Boolean)));
  if (indents.size > 1) return undefined;
  const split = rows.map(splitGroupRow);
  const groups = split.map(([group]) => group);
  const words = split.flatMap(([, run]) => run);
  // In a table, a week comes again on each of its rows.
  const areRuns = new Set(groups).size === groups.length && shareOf(words, isSingleWord) > SINGLE_WORDS;
  if (!areRuns || words.length <= rows.length) return undefined;

  const isNamed = roles[0] === "group" || groups.every(mayNameGroup);
  const isLong = words.length >= rows.length * MIN_RUN;
  const isTyped = rows.every((row) => filledCells(row).length === 2);
  const isRagged = new Set(split.map(([, run]) => run.length)).size > 1;
  if (isNamed && (isLong || isRagged || isTyped)) return "groups";
  // « animaux : chat, chien, lapin » has the very form of « grand : big, tall, large ».
  const looksLabelled = split.every(([group, run]) => standsOut(group, run) && run.length > 1);
  const isPlausible = isNamed || (isLong && isTyped) || (looksLabelled && (isTyped || isLong || isRagged));
  return rows.length > 1 && isPlausible ? "doubt" : undefined;
}

/** Gives each word its own row where there are only words: « chat, chien, lapin ». */
export function spreadWords(table: Table): Table {
  if (!table.layout && holdsSpacedWords(table)) return { ...table, doubt: "words" };
  if (table.layout !== "words") return table;
  const hasRuns = firstRows(table).some(({ cells }) => cells.length > 1 || isRun(cells[0] ?? ""));
  const collector = new RowCollector();
  for (const { line, cells } of table.rows) {
    for (const cell of cells) {
      const [heading, run] = splitHeading(cell);
      collector.add(line, [heading]);
      for (const word of hasRuns ? wordsOfRun(run) : wordsBetweenSpaces(run)) collector.add(line, [word]);
    }
  }
  return { ...table, rows: collector.take(), wordFirst: true };
}

/** « lapin salade carotte jardin » may be four words, or one long expression. */
function holdsSpacedWords(table: Table): boolean {
  const runs = firstRows(table).map((row) => splitHeading(loneCell(row) ?? ".")[1].trim());
  const isSpaced = (run: string): boolean =>
    countWords(bareWord(run)) >= MIN_SPACED_WORDS && !LINKING_WORD.test(run.replace(/\bl['’]/gi, ""));
  return shareOf(runs.filter(Boolean), isSpaced) > SPACED_LINES;
}

/** An article stays with its word. */
function* wordsBetweenSpaces(run: string): Generator<string> {
  let article = "";
  for (const [word] of run.matchAll(/\S+/g)) {
    const waits = !article && leadingArticle(`${word} `, "fr") === `${word} `;
    if (!waits) yield article + word;
    article = waits ? `${word} ` : "";
  }
  yield article;
}
