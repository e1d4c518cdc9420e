import { toLabel } from "../cell.js";
import { groupPath } from "../groups.js";
import { MAX_CELLS, MAX_DEPTH, MAX_ROWS, orRefuse, refuseIf } from "../limits.js";
import { isColumnName, parseColumnName } from "../names.js";
import type { Sheet } from "../sheet.js";
import { RowCollector } from "./collector.js";

type Field = readonly [name: string, value: unknown];

/** Keys under which a program wraps its list. They name no group. */
const WRAPPER = /^(?:mots|words|entries|items|data|liste?s?|cards|vocabulaire|vocabulary)$/i;
const LABEL = /^(?:titre|title|nom|name)$/i;
/** What surrounds JSON copied from a chat or from a program: a code fence, a line of comment. */
const SURROUNDINGS = /^[ \t]{0,100}(?:```[a-z]*|\/\/.*)$/gm;

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*["[{\]]|\{\s*["}])/.test(text.slice(0, 1000).replace(SURROUNDINGS, ""));
}

/** An array of words, of rows or of objects; an object of words and clues; any of these inside groups. */
export function readJson(text: string): Sheet {
  const [rows, records] = [new RowCollector(), new RowCollector()];
  let count = 0;
  let title: string | undefined;

  const addItem = (item: unknown, group: string): void => {
    if (!isNested(item)) rows.add(++count, [textOf(item)], { group });
    else if (Array.isArray(item) && !item.some(isNested)) rows.add(++count, item.map(textOf), { group });
    else if (isRecord(item)) records.addRecord(++count, flatten(item), { group });
    else addAll(item, group);
  };
  const addAll = (value: object, outer: string, isRoot = false): void => {
    if (Array.isArray(value)) {
      // Arrays of many lengths are no rows of a table, but lists of words.
      const isRagged = new Set(value.filter(Array.isArray).map(({ length }) => length)).size > 2;
      for (const item of isRagged ? value.flat() : value) addItem(item, outer);
      return;
    }
    // `pendu words --json` lists what it left out under `skipped`.
    const all = Object.entries(value).filter(([name]) => name !== "skipped" || !("entries" in value));
    const named = all.find(isLabel);
    const others = all.filter((field) => field !== named);
    // With as many texts as lists, the keys are words, and a list holds the several meanings of one.
    const isGlossary = !others.some(wrapsList) && others.filter(isText).length * 2 >= others.length;
    // In a glossary, « la semaine » is one of the words.
    const label = named && all.some(holdsList) && (!isGlossary || LABEL.test(named[0])) ? named : undefined;
    if (isRoot && label) title = toLabel(textOf(label[1]));
    const group = groupPath([outer, label && !isRoot ? toLabel(textOf(label[1])) : ""]);
    for (const [name, inner] of label ? others : all) {
      if (describesKey(inner)) records.addRecord(++count, [["word", name], ...flatten(inner)], { group });
      else if (isGlossary) rows.add(++count, [name, textOf(inner)], { group });
      else if (holdsList([name, inner]))
        addAll(inner, groupPath([group, WRAPPER.test(name) ? "" : toLabel(name)]));
      else rows.add(++count, [group, name, textOf(inner)], { aside: "margin" });
    }
  };

  addAll(parse(text.replace(SURROUNDINGS, "")), "", true);
  return { title, blocks: [{ ...rows.take(), names: [], wordFirst: true }, records.take()] };
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isText([, value]: Field): boolean {
  return typeof value === "string";
}

function holdsList([, value]: Field): boolean {
  return isNested(value) && Object.entries(value).some((field) => !isNested(field[1]) || holdsList(field));
}

function wrapsList([name, value]: Field): boolean {
  const holdsWrapper = (item: unknown): boolean => isNested(item) && Object.entries(item).some(wrapsList);
  return isNested(value) && (WRAPPER.test(name) || Object.values(value).some(holdsWrapper));
}

function isLabel(field: Field): boolean {
  return isText(field) && (LABEL.test(field[0]) || parseColumnName(field[0])?.role === "group");
}

/** One entry, as opposed to a group that holds entries: `{ "theme": "mer", "mots": […] }`. */
function isRecord(value: object): boolean {
  const fields = Object.entries(value);
  return !Array.isArray(value) && !fields.some(wrapsList) && fields.some(isText);
}

/** `"chat": { "indice": "Il miaule" }`. */
function describesKey(value: unknown): value is object {
  const names = isNested(value) && isRecord(value) ? Object.keys(value) : [];
  return names.filter(isColumnName).length * 2 > names.length;
}

/** The fields of an object inside a record are fields of the record. */
function flatten(record: object, prefix = ""): [string, string][] {
  return Object.entries(record).flatMap(([name, value]) =>
    holdsList([name, value]) && !Array.isArray(value)
      ? flatten(value, `${prefix + name} `)
      : [[prefix + name, textOf(value)]],
  );
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return isNested(value) ? Object.entries(value).flat().map(textOf).join(" ") : String(value ?? "");
}

/** `JSON.parse` builds the whole tree before any limit could stop it, so the brackets are counted first. */
function parse(text: string): object {
  let [depth, containers, commas, isInString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === ",") refuseIf(++commas > MAX_CELLS, "too-many-cells");
    else if (character === "[" || character === "{") {
      refuseIf(++depth > MAX_DEPTH, "too-deep");
      refuseIf(++containers > MAX_ROWS, "too-many-entries");
    }
  }
  return orRefuse("damaged-json", () => JSON.parse(text));
}
