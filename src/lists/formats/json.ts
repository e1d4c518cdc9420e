import { toLabel } from "../cell.js";
import { parseColumnName } from "../layout/names.js";
import { MAX_CELLS, MAX_COLUMNS, MAX_DEPTH, MAX_ROWS, Refusal, RowCollector } from "../limits.js";
import type { Table } from "../sheet.js";

type Fields = readonly (readonly [name: string, value: unknown])[];

/** Keys under which a program wraps its list. They name no group. */
const WRAPPER = /^(?:mots|words|entries|items|data|liste?s?|cards|vocabulaire|vocabulary)$/i;
const LABEL = /^(?:titre|title|nom|name)$/i;

/** What surrounds JSON copied from a chat or from a program: a code fence, a line of comment. */
const SURROUNDINGS = /^[ \t]{0,100}(?:```[a-z]*|\/\/.*)$/gm;
const OPENING_CHARACTERS = 1000;

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*["[{\]]|\{\s*["}])/.test(text.slice(0, OPENING_CHARACTERS).replace(SURROUNDINGS, ""));
}

/** An array of words, of rows or of objects; an object of words and clues; any of these inside groups. */
export function readJson(text: string): Table {
  const collector = new RowCollector();
  const columns = new Map<string, number>();
  let count = 0;
  let title: string | undefined;

  const addRow = (cells: readonly unknown[], group: string): void =>
    collector.add(++count, cells.map(cellOf), group);
  const addRecord = (fields: Fields, group: string): void => {
    const cells: unknown[] = [];
    for (const [name, value] of fields) {
      if (!columns.has(name)) columns.set(name, columns.size);
      if (columns.size > MAX_COLUMNS) throw new Refusal("too-many-columns");
      cells[columns.get(name) ?? 0] = value;
    }
    addRow(cells, group);
  };
  const addItem = (item: unknown, group: string): void => {
    if (!isNested(item)) addRow([item], group);
    else if (Array.isArray(item) && !item.some(isNested)) addRow(item, group);
    else if (!Array.isArray(item) && isRecord(Object.entries(item))) addRecord(Object.entries(item), group);
    else addAll(item, group);
  };
  const addAll = (value: object, group: string, isRoot = false): void => {
    if (Array.isArray(value)) {
      for (const item of value) addItem(item, group);
      return;
    }
    const fields = Object.entries(value);
    const nested = fields.filter(([, inner]) => isNested(inner));
    if (nested.length === 0) for (const pair of fields) addRow(pair, group);
    const label = toLabel(cellOf(fields.find(isLabel)?.[1]));
    if (isRoot && label && nested.length > 0) title = label;
    for (const [name, inner] of nested) {
      // `pendu words --json` lists what it left out under this key.
      if (isRoot && name === "skipped") continue;
      const innerGroup = WRAPPER.test(name) ? (!isRoot && label) || group : toLabel(name);
      if (!Array.isArray(inner) && describesKey(Object.entries(inner)))
        addRecord([["word", name], ...Object.entries(inner)], group);
      else addAll(inner, innerGroup);
    }
  };

  addAll(parse(text.replace(SURROUNDINGS, "")), "", true);
  return {
    ...(title && { title }),
    columns: [...columns.keys()].map(toLabel),
    rows: collector.take(),
    wordFirst: columns.size === 0,
  };
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isLabel([name, value]: Fields[number]): boolean {
  return typeof value === "string" && (LABEL.test(name) || parseColumnName(name)?.role === "group");
}

/** One entry, as opposed to a group that holds entries: `{ "theme": "mer", "mots": […] }`. */
function isRecord(fields: Fields): boolean {
  const holdsList = fields.some(([name, value]) => isNested(value) && WRAPPER.test(name));
  return !holdsList && fields.some(([, value]) => typeof value === "string");
}

/** `"chat": { "indice": "Il miaule" }`. */
function describesKey(fields: Fields): boolean {
  return isRecord(fields) && fields.some(([name]) => parseColumnName(name)?.role === "clue");
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.filter((item) => !isNested(item)).join(", ");
  return isNested(value) ? "" : String(value ?? "");
}

function parse(text: string): object {
  checkLimits(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("damaged-json");
  }
}

/** `JSON.parse` builds the whole tree before any limit could stop it, so the brackets are counted first. */
function checkLimits(text: string): void {
  let [depth, containers, commas, isInString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === "," && ++commas > MAX_CELLS) throw new Refusal("too-many-cells");
    else if (character === "[" || character === "{") {
      if (++depth > MAX_DEPTH) throw new Refusal("too-deep");
      if (++containers > MAX_ROWS) throw new Refusal("too-many-entries");
    }
  }
}
