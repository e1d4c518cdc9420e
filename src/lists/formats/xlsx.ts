import { toLabel } from "../cell.js";
import { MAX_COLUMNS, Refusal, RowCollector } from "../limits.js";
import type { Table } from "../sheet.js";
import { fillMerges, type Merge } from "./merges.js";
import { type NumberReader, numberReader } from "./xlsx-numbers.js";
import { walkXml, type XmlElement } from "./xml.js";

/** What a workbook keeps apart from its cells, and that they refer to. */
interface Values {
  readonly strings: readonly string[];
  readonly readNumber: NumberReader;
}

/** The visible tabs of an Excel workbook, from its unzipped parts. */
export function readXlsx(parts: ReadonlyMap<string, string>): Table[] {
  const paths = new Map<string | undefined, string>();
  walkXml(parts.get("xl/_rels/workbook.xml.rels") ?? "", {
    open: ({ attributes: { Id, Target = "" } }) => paths.set(Id, `xl/${Target.replace(/^\/xl\//, "")}`),
  });
  const stringsPath = [...parts.keys()].find((path) => /sharedStrings/i.test(path));
  const strings = stringsPath ? readSharedStrings(parts.get(stringsPath) ?? "") : [];

  // By path, so that a part named by many tabs is read once.
  const tabs = new Map<string, string>();
  walkXml(parts.get("xl/workbook.xml") ?? "", {
    open: ({ name, attributes }) => {
      if (name !== "sheet" || /hidden/i.test(attributes.state ?? "")) return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const path = paths.get(id) ?? "";
      if (!path.includes("chartsheets/")) tabs.set(path, attributes.name ?? "");
    },
  });
  const collector = new RowCollector();
  const values = { strings, readNumber: numberReader(parts) };
  return [...tabs].map(([path, name]) => ({
    name: toLabel(name),
    ...readTab(parts.get(path) ?? "", values, collector),
  }));
}

function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let text = "";
  walkXml(xml, {
    close: (element) => {
      text += visibleText(element);
      if (element.name !== "si") return;
      strings.push(text);
      text = "";
    },
  });
  return strings;
}

/** `rPh` is a pronunciation guide. */
function visibleText({ name, parent, text }: XmlElement): string {
  return name === "t" && parent?.name !== "rPh" ? text : "";
}

/** `_x000D_` is Excel's way to write a control character. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function readTab(xml: string, values: Values, collector: RowCollector): Table {
  const hiddenLines = new Set<number>();
  const merges: Merge[] = [];
  let cells: string[] = [];
  let line = 0;
  let column = -1;
  let value = "";
  walkXml(xml, {
    close: (element) => {
      const { name, attributes } = element;
      value += name === "v" ? element.text : visibleText(element);
      if (name === "c") {
        column = attributes.r ? parseReference(attributes.r).column : column + 1;
        if (column >= MAX_COLUMNS) throw new Refusal("too-many-columns");
        if (value) cells[column] = displayed(element, value, values);
        value = "";
      } else if (name === "row") {
        line = Number(attributes.r) || line + 1;
        collector.add(line, cells);
        if (cells.length > 0 && /^(?:1|true)$/.test(attributes.hidden ?? "")) hiddenLines.add(line);
        cells = [];
        column = -1;
      } else if (name === "mergeCell") {
        const [first, last] = (attributes.ref ?? "").split(":").map(parseReference);
        if (first && last) merges.push({ column: first.column, firstLine: first.line, lastLine: last.line });
      }
    },
  });
  return { rows: fillMerges(collector.take(), merges), hiddenLines };
}

function displayed({ attributes }: XmlElement, value: string, { strings, readNumber }: Values): string {
  switch (attributes.t) {
    case "s":
      return unescaped(strings[Number(value)] ?? "");
    case "b":
      // Excel makes booleans of these two words as they are typed.
      return value === "1" ? "vrai" : "faux";
    case "e":
      return "";
    case "n":
    case undefined:
      return readNumber(value, attributes.s);
    case "d":
      return value.slice(0, "2027-01-31".length);
    default:
      return unescaped(value);
  }
}

/** `B7` is column 1, line 7. */
function parseReference(reference: string): { column: number; line: number } {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  if (!letters) throw new Refusal("damaged");
  const position = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: position - 1, line: Number(digits) };
}
