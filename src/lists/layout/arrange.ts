import { leadingArticle } from "../articles.js";
import { countBareWords, isCapitalised, isCode, isSingleWord, mayNameGroup, toLabel } from "../cell.js";
import { groupPath } from "../groups.js";
import { parseColumnName } from "../names.js";
import { shareOf } from "../sample.js";
import type { FileRow, ListLayout } from "../sheet.js";
import {
  expand,
  filledCells,
  firstCell,
  isLone,
  opensParagraph,
  sampleOf,
  spreadWords,
  type Table,
} from "./rows.js";
import { runLength, wordsOfRun } from "./runs.js";
import { areSpelledApart } from "./spelling.js";

/** How well a table fits a layout. `maybe` is a question for the user. */
type Fit = "yes" | "maybe" | undefined;

interface Arrangement {
  readonly judge: (sample: readonly FileRow[], table: Table) => Fit;
  readonly apply: (rows: readonly FileRow[]) => FileRow[];
}

const ARRANGEMENTS: Partial<Record<ListLayout, Arrangement>> = {
  groups: { judge: fitGroups, apply: spreadGroups },
  words: { judge: fitWords, apply: spreadCells },
  cards: { judge: fitCards, apply: joinCards },
  pairs: { judge: fitPairs, apply: joinPairs },
};

const MOST = 0.7;
/** Few expressions of three words do without a linking word. */
const LINKING_WORD =
  /(?:^| )(?:de|du|des|à|aux?|en|et|est|sur|dans|par|pour|que|qui|ne|pas|se|je|tu|il|elle|nous|vous|tout|très|of|to|in|on|and|is|for|at|with)(?: |$)|[^l]['’]|[,.!?/]/i;

/** Gives a table one entry a row, by the layout that was chosen or else by the first that fits. */
export function arrange(table: Table, chosen: ListLayout | undefined): Table {
  const [layout, fit] = chosen ? [chosen, "yes"] : findLayout(table);
  if (fit === "maybe") return { rival: layout, ...table };
  const rows = ARRANGEMENTS[layout]?.apply(table.rows);
  if (!rows) return table;
  // The columns that the header named are gone, so it is reported.
  if (table.names?.[1] !== undefined)
    rows.unshift({ line: table.headerLine ?? 1, cells: table.names, aside: "heading" });
  return { rows, wordFirst: true };
}

function findLayout(table: Table): [ListLayout, Fit] {
  const sample = sampleOf(table.rows);
  for (const [layout, { judge }] of Object.entries(ARRANGEMENTS)) {
    const fit = judge(sample, table);
    if (fit) return [layout as ListLayout, fit];
  }
  return ["rows", "yes"];
}

function wordsOf(cells: readonly string[]): string[] {
  return cells.flatMap((cell) => [...wordsOfRun(cell)]);
}

/** « Semaine 1 ; lapin ; salade ; arroser », « Lundi : chat, chien ». */
function fitGroups(sample: readonly FileRow[], { names = [] }: Table): Fit {
  // « Mots » above typed lines says nothing of their parts.
  const roles = (names.length > 1 ? names : [])
    .map(parseColumnName)
    .map((name) => name?.role ?? name?.language);
  if (roles.some((role, column) => (column === 0 ? role !== "group" : role && role !== "word")))
    return undefined;
  const rows = sample.filter((row) => !isLone(row));
  const labels = rows.map(firstCell);
  const runs = rows.map((row) => wordsOf(filledCells(row).slice(1)));
  const words = runs.flat();
  // In a table, a week comes again on each of its rows.
  const areOnce = new Set(labels).size === labels.length;
  if (!areOnce || words.length <= rows.length || shareOf(words, isSingleWord) < MOST) return undefined;

  const isLong = words.length >= rows.length * 3;
  const isTyped = rows.every((row) => filledCells(row).length === 2);
  const isClear = isLong || isTyped || new Set(runs.map((run) => run.length)).size > 1;
  if (roles[0] === "group" || labels.every(mayNameGroup)) return isClear ? "yes" : "maybe";
  // « animaux : chat, chien, lapin » has the very form of « grand : big, tall, large ». « au : jaune, chaud » sorts by letters.
  const heads = (label: string, at: number): boolean | undefined =>
    runs[at]?.every((word) => (isCapitalised(label) && !isCapitalised(word)) || word.includes(label));
  const areHeaded = labels.every(heads) && words.length > rows.length * 1.5;
  return (areHeaded && isClear) || (rows.length > 1 && isLong && isTyped) ? "maybe" : undefined;
}

/** A lone word goes on with the group above it. */
function spreadGroups(rows: readonly FileRow[]): FileRow[] {
  let group = "";
  return expand(rows, (row, at) => {
    const [first = "", ...rest] = filledCells(row);
    if (rest.length > 0 && rest.every(isCode)) return [row];
    if (rest.length > 0) group = toLabel(first);
    else if (opensParagraph(rows, at) && row.line !== rows[at - 1]?.line) group = "";
    return spreadWords(row, rest.length > 0 ? wordsOf(rest) : [first], groupPath([row.group, group]));
  });
}

/** One row of cells, ragged rows of many, or « lapin salade carotte », which may be one long expression. */
function fitWords(sample: readonly FileRow[], { names, wordFirst }: Table): Fit {
  const isSpaced = (row: FileRow): boolean =>
    isLone(row) && countBareWords(firstCell(row)) > 2 && !LINKING_WORD.test(firstCell(row));
  if (shareOf(sample, isSpaced) > MOST) return "maybe";
  const widths = sample.map((row) => filledCells(row).length);
  const words = sample.flatMap(filledCells);
  const isRagged = widths.length === 1 || new Set(widths).size > (Math.max(...widths) > 3 ? 1 : 2);
  const areWords = shareOf(words, isSingleWord) > MOST && new Set(words).size > words.length * 0.9;
  if (names || wordFirst || !isRagged || !areWords) return undefined;
  return widths.length < 3 ? "yes" : "maybe";
}

function spreadCells(rows: readonly FileRow[]): FileRow[] {
  const hasRuns = sampleOf(rows).some((row) => !isLone(row) || runLength(firstCell(row)) > 1);
  return expand(rows, (row) =>
    spreadWords(row, hasRuns ? wordsOf(row.cells) : wordsBetweenSpaces(firstCell(row))),
  );
}

/** An article or a pronoun stays with its word. */
function* wordsBetweenSpaces(run: string): Generator<string> {
  let article = "";
  for (const [word] of run.matchAll(/\S+/g)) {
    const waits = !article && leadingArticle(`${word} `, "fr") === `${word} `;
    if (!waits) yield article + word;
    article = waits ? `${word} ` : "";
  }
  if (article) yield article;
}

/** Quizlet's definitions of several lines. With no blank line between cards, a sentence among terms may be either. */
function fitCards(sample: readonly FileRow[], { names }: Table): Fit {
  const extras = sample.filter((row, at) => row.cells.length === 1 && !opensParagraph(sample, at));
  const cards = sample.filter((row) => row.cells.length > 1);
  if (names || cards.length < 2 || extras.length === 0 || cards[0] !== sample[0]) return undefined;
  if (sample.every((row, at) => opensParagraph(sample, at) === row.cells.length > 1)) return "yes";
  const goesOn = (row: FileRow): boolean =>
    countBareWords(firstCell(row)) > 3 && !isCapitalised(firstCell(row));
  return !cards.some(goesOn) && extras.some(goesOn) ? "maybe" : undefined;
}

function joinCards(rows: readonly FileRow[]): FileRow[] {
  let card: string[] = [];
  return expand(rows, (row, at) => {
    const goesOn = card.length > 1 && row.cells.length === 1 && !opensParagraph(rows, at);
    if (goesOn) card[card.length - 1] += `${row.line === rows[at - 1]?.line ? "," : ""} ${row.cells[0]}`;
    else card = [...row.cells];
    return goesOn ? [] : [{ ...row, cells: card }];
  });
}

/** Every other line is a sentence, or in another language. */
function fitPairs(rows: readonly FileRow[]): Fit {
  const sample = rows.filter((row, at) => isLone(row) && row.line !== rows[at - 1]?.line);
  if (sample.length < Math.max(4, rows.length * MOST)) return undefined;
  const [odd = [], even = []] = [0, 1].map((side) =>
    sample.filter((_, at) => at % 2 === side).map(firstCell),
  );
  const isLonger = (at: number): boolean =>
    countBareWords(even[at] ?? "") > countBareWords(odd[at] ?? "") + (even.length > 2 ? 0 : 1);
  return shareOf([...even.keys()], isLonger) > MOST || areSpelledApart(odd, even) ? "maybe" : undefined;
}

function joinPairs(rows: readonly FileRow[]): FileRow[] {
  let open: string[] | undefined;
  return expand(rows, (row, at) => {
    const word = rows[at - 1]?.aside ? undefined : open;
    word?.push(filledCells(row).join(" "));
    open = word || !isLone(row) ? undefined : filledCells(row);
    return word ? [] : [{ ...row, cells: open ?? row.cells }];
  });
}
