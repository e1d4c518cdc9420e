import { MAX_COLUMNS, Refusal, RowCollector } from "./limits.js";
import type { Sheet } from "./sheet.js";
import { type Merge, tabToSheet } from "./tab.js";
import { walkXml, type XmlElement } from "./xml.js";

/** The visible tabs of an Excel workbook, from its unzipped parts. */
export function readXlsx(parts: ReadonlyMap<string, string>): Sheet[] {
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
  return [...tabs].map(([path, name]) => {
    const merges = readCells(parts.get(path) ?? "", strings, collector);
    return tabToSheet(name, collector.take(), merges);
  });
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

/** `rPh` is a pronunciation guide, and `_x000D_` Excel's way to write a control character. */
function visibleText({ name, parent, text }: XmlElement): string {
  if (name !== "t" || parent?.name === "rPh") return "";
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** Adds a tab's rows to the collector, and returns its merged cells. */
function readCells(xml: string, strings: readonly string[], collector: RowCollector): Merge[] {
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
        if (column >= MAX_COLUMNS) throw new Refusal("too-large");
        if (value) cells[column] = displayed(attributes.t, value, strings);
        value = "";
      } else if (name === "row") {
        line = Number(attributes.r) || line + 1;
        collector.add(line, cells);
        cells = [];
        column = -1;
      } else if (name === "mergeCell") {
        const [first, last] = (attributes.ref ?? "").split(":").map(parseReference);
        if (first && last) merges.push({ column: first.column, firstLine: first.line, lastLine: last.line });
      }
    },
  });
  return merges;
}

function displayed(type: string | undefined, value: string, strings: readonly string[]): string {
  switch (type) {
    case "s":
      return strings[Number(value)] ?? "";
    case "b":
      // Excel makes booleans of these two words as they are typed.
      return value === "1" ? "vrai" : "faux";
    case "e":
      return "";
    case "n":
    case undefined:
      // Stored with 17 digits, shown with 15: 1.1000000000000001 is 1.1.
      return Number.isFinite(Number(value)) ? String(Number(Number(value).toPrecision(15))) : value;
    default:
      return value;
  }
}

/** `B7` is column 1, line 7. */
function parseReference(reference: string): { column: number; line: number } {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  if (!letters) throw new Refusal("damaged");
  const position = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: position - 1, line: Number(digits) };
}
